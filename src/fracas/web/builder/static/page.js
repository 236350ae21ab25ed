// The builder: its bar, and the dialogs that concern the whole encounter.
import { onDrop } from "/static/drop.js";
import { Canvas } from "./canvas.js";
import { loadCopy } from "./content.js";
import { Block, Blocks, sentence } from "./form.js";
import { Finder, loadShelf } from "./library.js";
import { attempt, call, component, setup, t, Trouble, upload } from "./remote.js";
import { Roster } from "./roster.js";
import { FREE, MEMBER } from "./squares.js";
import { adopt, flush, state, switchTo, travel } from "./store.js";
import { Trials } from "./trials.js";
import { Verdict } from "./verdict.js";

const RULES = ["house_rules", "conditions"];

const Opener = component({
  components: { Finder },
  emits: ["close"],
  data: () => ({ games: setup.opening.games, problem: "" }),
  methods: {
    async open(name, ...given) {
      await attempt(async () => {
        if (name === "open_upload") await upload();
        await switchTo(name, ...given);
        if (name === "open_upload") attempt(() => loadCopy(state.forms, true));
        this.$emit("close");
      }, this);
    },
    blank() {
      this.open("open_another");
    },
    findPrepared: (text) => call("prepared", text),
  },
  template: `
    <Modal :title="t('builder.open.title')" @close="$emit('close')">
      <Fault :text="problem" />
      <div class="cards">
        <button class="tile" @click="blank"><Icon of="note_add" />
          <span><strong>{{ t("builder.open.blank") }}</strong><small>{{ t("builder.open.blank_pitch") }}</small></span></button>
        <button class="tile" @click="open('open_upload')"><Icon of="upload_file" />
          <span><strong>{{ t("builder.open.upload") }}</strong><small>{{ t("builder.open.upload_pitch") }}</small></span></button>
      </div>
      <Finder v-slot="{ found }" :title="t('builder.open.prepared')" :find="findPrepared"><div class="panel shelf prepared">
        <button v-for="each in found" :key="each.id" class="row-button" @click="open('open_saved', each.id)">
          <span>{{ each.name }}</span><small>{{ each.detail }}</small></button></div></Finder>
      <h2>{{ t("builder.open.examples") }}</h2>
      <div class="cards"><section v-for="game in games" class="panel shelf"><h3>{{ game.title }}</h3>
        <button v-for="each in game.examples" class="row-button" @click="open('open_example', each.id)">
          {{ each.name }}<Icon of="arrow_forward" /></button></section></div>
      <small>{{ t("builder.open.stays") }}</small>
    </Modal>`,
});

const Rules = component({
  components: { Block, Blocks },
  emits: ["close"],
  data: () => ({ state }),
  computed: {
    conditions: () => ({ key: "conditions", label: t("builder.rules.conditions"), model: state.forms.condition, ready: [] }),
  },
  template: `
    <Modal class="drawer rules" :title="t('builder.rules.title')" @close="$emit('close')">
      <Block :fields="state.forms.house_rules" :block="state.draft.house_rules" :path="['house_rules']" />
      <div class="field"><h2>{{ conditions.label }}</h2>
        <Blocks :field="conditions" :value="state.draft.conditions" :path="['conditions']" @set="state.draft.conditions = $event" /></div>
      <label class="field"><h2>{{ t("builder.rules.notes") }}</h2><textarea rows="3" v-model="state.draft.notes"></textarea></label>
      <template #footer><button class="primary" @click="$emit('close')">{{ t("builder.done") }}</button></template>
    </Modal>`,
});

export default component({
  components: { Canvas, Opener, Roster, Rules, Trials, Trouble, Verdict },
  provide: () => ({
    sheet: () => ({
      forms: state.forms,
      problems: state.problems,
      said: state.said,
      content: state.draft.content,
      rules: { ...state.draft, combatants: [], map: undefined },
      learn: (conditions) => state.draft.conditions.push(...conditions),
      usesContent: () => (state.draft.content = true),
      conditions: state.draft.conditions.map(({ name }) => name).filter(Boolean),
    }),
  }),
  data: () => ({ state, games: setup.opening.games, dialog: "" }),
  computed: {
    ready: () => state.draft.combatants.some((entry) => !entry[MEMBER]) && state.problems.length === 0,
    contested: () => new Set(state.draft.combatants.map(({ side }) => side)).size > 1,
    // The simulator needs real heroes, and not only their places.
    simulable: () => new Set(state.draft.combatants.filter((entry) => entry[MEMBER] !== FREE).map(({ side }) => side)).size > 1,
    saving: () => (state.problem ? "failed" : state.unsaved ? "going" : state.revision ? "done" : ""),
    editions: () => setup.opening.games.find(({ id }) => id === state.draft.system).editions,
    otherEdition() {
      const party = setup.opening.parties.find(({ id }) => id === state.draft.party);
      if (!party || party.edition === state.draft.edition) return "";
      const names = Object.fromEntries(this.editions);
      return t("builder.other_edition", { name: party.name, own: names[party.edition], other: names[state.draft.edition] });
    },
    ruleCount: () => Object.keys(state.draft.house_rules).length,
    ruleFault: () => state.problems.some(({ path }) => RULES.includes(path[0])),
    // Faults that belong to no creature's row.
    fault() {
      const loose = ({ path }) => path[0] !== "combatants" || path.length === 1;
      return state.problems.filter(loose).map(({ text }) => sentence(text)).join("\n");
    },
  },
  mounted() {
    this.$watch(() => state.draft.system, (system) => loadShelf(system), { immediate: true });
    onDrop(t("builder.drop"), (files) => attempt(() => this.takeDropped(files)));
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      if (!event.target.closest("input, textarea") && !document.querySelector("dialog[open]")) travel(!event.shiftKey);
    });
  },
  methods: {
    travel,
    another: () => attempt(() => switchTo("open_another")),
    /** An open form holds a copy of its creature, which would overwrite the newer one. */
    async takeDropped(files) {
      document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
      await upload(files);
      await flush();
      await adopt(await call("with_dropped"));
      loadShelf(state.draft.system, true);
      await loadCopy(state.forms, true);
    },
    /** Creatures and rules belong to their game, so an encounter that has some stays as it is. */
    async changeGame({ target }) {
      const { name, notes, map, mapped, combatants, conditions } = state.draft;
      const system = target.value;
      await attempt(async () => {
        if (combatants.length + conditions.length) await switchTo("open_blank", system);
        await adopt({ ...(await call("blank", system)), name, notes, map, mapped });
      });
      target.value = state.draft.system;
    },
    async changeEdition({ target }) {
      const edition = target.value;
      await attempt(() => flush().then(() => call("with_edition", edition)).then(adopt));
      target.value = state.draft.edition;
    },
    async ask(name) {
      if (this.asking) return; // a double click starts one fight
      this.asking = true;
      await attempt(() => flush().then(() => call(name)));
      this.asking = false;
    },
  },
  template: `
    <div class="builder" :data-saved="!state.unsaved">
      <div class="strip top">
        <input class="title" v-model="state.draft.name" maxlength="80" :aria-label="t('builder.name')" :placeholder="t('builder.untitled')">
        <select :aria-label="t('builder.game')" :title="t('builder.game_told')" :value="state.draft.system" @change="changeGame">
          <option v-for="game in games" :value="game.id">{{ game.title }}</option></select>
        <select v-if="editions.length" :aria-label="t('builder.edition')" :title="t('builder.edition_told')" :value="state.draft.edition" @change="changeEdition">
          <option v-for="[id, name] in editions" :key="id" :value="id">{{ name }}</option></select>
        <button @click="dialog = 'rules'"><Icon :of="ruleFault ? 'error_outline' : 'tune'" />{{ t("builder.rules.title") }}
          <span v-if="ruleCount" class="chip">{{ ruleCount }}</span></button>
        <div class="strip end filing">
          <small v-if="saving" class="saving" :class="saving">{{ t("builder.saving." + saving) }}</small>
          <Tool icon="undo" :label="t('builder.undo')" :disabled="!state.past.length" @click="travel(true)" />
          <Tool icon="redo" :label="t('builder.redo')" :disabled="!state.future.length" @click="travel(false)" />
          <Tool icon="note_add" :label="t('builder.open.blank')" @click="another" />
          <button class="quiet" @click="dialog = 'open'"><Icon of="folder_open" />{{ t("builder.open.button") }}</button>
          <Tool icon="download" :label="t('builder.download')" :disabled="!ready" @click="ask('download')" /></div>
        <button class="go" :disabled="!ready || !simulable" @click="dialog = 'trials'"><Icon of="insights" />{{ t("builder.trial.title") }}</button>
        <button class="go" :class="{ primary: contested }" :disabled="!ready" @click="ask('play')"><Icon of="play_arrow" />{{ t("builder.play") }}</button>
        <Verdict v-if="ready && simulable" />
        <Fault class="whole" :text="state.problem && t('builder.saving.why', { problem: state.problem })" />
        <p v-if="state.forked" class="whole forked" role="alert">{{ t("builder.saving.forked") }}
          <a :href="'?encounter=' + state.forked">{{ t("builder.saving.other") }}</a></p>
        <small v-if="otherEdition" class="whole" role="status">{{ otherEdition }}</small>
        <Fault v-if="dialog !== 'rules'" class="whole" :text="fault" />
        <details v-if="state.warnings.length > 2" class="whole warnings"><summary>{{ t("builder.warnings", { count: state.warnings.length }) }}</summary>
          <ul class="soft"><li v-for="warning in state.warnings">{{ warning }}</li></ul></details>
        <p v-else v-for="warning in state.warnings" class="whole soft" role="status">{{ warning }}</p>
      </div>
      <Roster /><Canvas />
      <Opener v-if="dialog === 'open'" @close="dialog = ''" />
      <Rules v-if="dialog === 'rules'" @close="dialog = ''" />
      <Trials :open="dialog === 'trials'" @close="dialog = ''" />
      <Trouble />
    </div>`,
});
