// One party: its heroes and their sheets, who joins, and the way to the next fight.
import { picksIn } from "/assets/builder/content.js";
import { Block, showFault, Verdict } from "/assets/builder/form.js";
import { Finder, Keep, loadShelf } from "/assets/builder/library.js";
import { Picking } from "/assets/builder/picker.js";
import { attempt, call, component, copy, setup, upload } from "/assets/builder/remote.js";
import { HEROES } from "/assets/builder/squares.js";
import { marksFor } from "/static/marks.js";
import { Commands } from "./commands.js";
import { Players } from "./players.js";
import { SaveTools } from "./saves.js";
import { editionsOf, finishing, leave, refresh, state } from "./store.js";

const PAUSE = 250; // milliseconds without a change

const Sheet = component({
  mixins: [finishing],
  components: { Block, Keep, Picking, Verdict },
  props: ["hero", "written", "forms"],
  provide() {
    return {
      sheet: () => {
        const conditions = [...state.party.rules.conditions, ...this.learnt];
        const learn = (more) => this.learnt.push(...more);
        const rules = { ...state.party.rules, conditions, content: Object.values(this.form).some((value) => picksIn(value).length) };
        return { forms: this.forms, problems: this.problems, said: this.said, conditions: conditions.map(({ name }) => name), rules, learn };
      },
    };
  },
  data() {
    return { form: copy(this.written), learnt: [], problems: [], said: undefined, hp: null, leaving: false, without: [...setup.opening.not_on_the_form, ...state.party.state_keys] };
  },
  watch: {
    form: {
      deep: true,
      handler() {
        this.leaving = false;
        clearTimeout(this.timer);
        this.timer = setTimeout(() => attempt(this.check, this), PAUSE);
      },
    },
  },
  mounted() {
    loadShelf(state.party.system);
    if (this.hero) attempt(this.check, this);
  },
  unmounted() {
    clearTimeout(this.timer);
  },
  methods: {
    async check() {
      const { problems, cast, said } = await call("check_sheet", state.party.id, this.form, this.learnt);
      [this.hp] = cast;
      this.said = said;
      this.problems = problems.filter(({ path }) => path[0] === "combatants");
    },
    /** Escape is also how a list of proposals is closed, so a first one must not lose the sheet. */
    leave(event) {
      const changed = JSON.stringify(this.form) !== JSON.stringify(this.written);
      if (!changed || this.leaving) return this.$emit("close");
      event?.preventDefault();
      this.leaving = true;
    },
    async save() {
      await attempt(this.check, this);
      await this.$nextTick();
      if (this.problems.length) return showFault(this.$el);
      this.finish(async () => (state.party = await call("save_sheet", state.party.id, this.hero, this.form, this.learnt)));
    },
  },
  template: `
    <Modal class="drawer" :title="hero || t('campaign.hero.new')" @cancel="leave" @close="leave">
      <p v-if="hero" class="soft">{{ t("campaign.hero.keeps") }}</p>
      <Picking :creature="form" />
      <Block :fields="forms.models[forms.creature]" :block="form" :path="['combatants', 0]" :without="without" />
      <template #footer><button class="quiet" @click="$emit('close')">{{ t("campaign.cancel") }}</button>
        <Fault v-if="problem || leaving" :text="problem || t('campaign.hero.unsaved')" /><Verdict v-else :faults="problems.length" :hp="hp" />
        <Keep v-if="hp && !problems.length" kind="creature" :form="{ ...form, side: 'heroes' }" />
        <button class="primary" @click="save">{{ t("campaign.save") }}</button></template></Modal>`,
});

const Recruit = component({
  mixins: [finishing],
  components: { Finder },
  props: ["forms"],
  emits: ["create"],
  computed: {
    starters() {
      const members = state.party.heroes.map(({ name }) => name);
      return this.forms.starters.filter(({ name, side }) => side === HEROES && !members.includes(name));
    },
  },
  methods: {
    take(base) {
      this.finish(async () => (state.party = await call("save_sheet", state.party.id, "", { base }, [])));
    },
    findKept: (text) => call("kept_creatures", state.party.system, text),
    takeUpload() {
      this.finish(async () => {
        await upload();
        state.party = await call("recruit_upload", state.party.id);
      });
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.hero.add')" @close="$emit('close')"><Fault :text="problem" />
      <button class="tile" @click="$emit('create')"><Icon of="edit_note" />
        <span><strong>{{ t("campaign.hero.new") }}</strong><small>{{ t("builder.add.new_pitch") }}</small></span></button>
      <button class="tile" @click="takeUpload"><Icon of="upload_file" />
        <span><strong>{{ t("builder.add.upload") }}</strong><small>{{ t("builder.add.upload_pitch") }} {{ t("campaign.hero.upload_told") }}</small></span></button>
      <Finder v-slot="{ found }" :title="t('builder.add.kept')" :find="findKept"><div class="starters">
        <button v-for="{ id, name } in found" :key="id" @click="take(name)"><b>{{ name }}</b><Icon of="add" /></button></div></Finder>
      <div v-if="starters.length" class="starters"><button v-for="{ name, hp } in starters" @click="take(name)">
        <span><b>{{ name }}</b><small>{{ t("builder.roster.hp", { hp }) }}</small></span><Icon of="add" /></button></div></Modal>`,
});

const NextFight = component({
  mixins: [finishing],
  components: { Finder },
  data: () => ({ beside: false }),
  computed: {
    examples: () => setup.opening.games.find(({ id }) => id === state.party.system).examples,
    played: () => state.saves.filter((save) => save.party === state.party.id && save.actions).map((save) => save.name),
  },
  methods: {
    build: () => location.assign(`${setup.base}/builder?party=${encodeURIComponent(state.party.id)}`),
    findPrepared: (text) => call("prepared", state.party.system, text),
    enterPrepared(id) {
      this.finish(() => call("enter_prepared", state.party.id, id, this.beside).finally(refresh));
    },
    enter(example) {
      this.finish(async () => {
        if (!example) await upload();
        await call("enter", state.party.id, example, this.beside).finally(refresh);
      });
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.next.title')" @close="$emit('close')"><Fault :text="problem" />
      <Finder v-slot="{ found }" :title="t('builder.open.prepared')" :find="findPrepared"><div class="panel shelf prepared">
        <button v-for="each in found" :key="each.id" class="row-button" @click="enterPrepared(each.id)">{{ each.name }}
          <small v-if="played.includes(each.name)" class="chip">{{ t("campaign.next.played") }}</small><Icon of="play_arrow" /></button></div></Finder>
      <button class="tile" @click="build"><Icon of="construction" />
        <span><strong>{{ t("campaign.next.build") }}</strong><small>{{ t("campaign.next.build_pitch") }}</small></span></button>
      <button class="tile" @click="enter('')"><Icon of="upload_file" />
        <span><strong>{{ t("builder.open.upload") }}</strong><small>{{ t("builder.open.upload_pitch") }}</small></span></button>
      <section class="panel shelf"><h3>{{ t("builder.open.examples") }}</h3>
        <button v-for="each in examples" class="row-button" @click="enter(each.id)">{{ each.name }}
          <small v-if="played.includes(each.name)" class="chip">{{ t("campaign.next.played") }}</small><Icon of="arrow_forward" /></button></section>
      <label class="tick"><input type="checkbox" v-model="beside">{{ t("campaign.next.beside") }}</label></Modal>`,
});

const Hero = component({
  props: ["who", "mark"],
  emits: ["edit", "dismiss"],
  template: `
    <article class="panel hero-card" :class="who.status" :aria-label="who.name">
      <div class="strip"><img v-if="who.portrait" class="mark hero" :src="who.portrait" alt=""><span v-else class="mark hero">{{ mark }}</span><h3>{{ who.name }}</h3>
        <Tool icon="edit" :label="t('builder.roster.edit', who)" @click="$emit('edit')" />
        <Tool icon="person_remove" :label="t('campaign.hero.dismiss', who)" @click="$emit('dismiss')" /></div>
      <div class="vitals"><span class="gauge"><i :style="{ width: (100 * who.hp) / who.max_hp + '%' }"></i></span>
        <b>{{ t("builder.roster.hp", { hp: who.hp + "/" + who.max_hp }) }}</b></div>
      <div v-if="who.status !== 'up' || who.effects.length" class="adders">
        <span v-if="who.status !== 'up'" class="chip warn">{{ who.health_words }}</span>
        <span v-if="who.dying" class="chip warn">{{ who.dying.label }} {{ who.dying.amount }}</span>
        <span v-for="each in who.effects" class="chip" :title="each.summary">{{ each.label }}</span></div>
      <p v-if="who.resources.length" class="amounts"><span v-for="each in who.resources">{{ each.label }}
        <b>{{ each.amount }}<template v-if="each.most">/{{ each.most }}</template></b></span></p>
      <small v-if="who.weapons.length">{{ who.weapons.map(([name]) => name).join(" · ") }}</small>
      <small v-if="who.abilities.length">{{ who.abilities.join(" · ") }}</small>
      <small v-if="who.stock.length">{{ who.stock.map(([name, left]) => name + "\xa0×" + left).join(" · ") }}</small>
      <small v-for="[name, listed] in who.lists">{{ t("campaign.hero.list", { name, listed }) }}</small>
    </article>`,
});

export const Party = component({
  components: { Commands, Hero, NextFight, Players, Recruit, SaveTools, Sheet },
  data: () => ({ state, dialog: "", sheet: null, forms: null }),
  computed: {
    party: () => state.party,
    marks: () => marksFor(state.party.heroes.map(({ name }) => name)),
    editions: () => editionsOf(state.party.system),
    save: () => state.saves.find(({ id }) => id === state.party.id),
    out() {
      return state.saves.filter(({ id }) => this.save?.out.includes(id));
    },
  },
  methods: {
    leave,
    async load() {
      if (this.forms?.edition !== this.party.edition) this.forms = await call("forms", this.party.system, this.party.edition);
    },
    async changeEdition({ target }) {
      await attempt(async () => (state.party = await call("change_edition", this.party.id, target.value)));
      target.value = this.party.edition;
    },
    edit(hero) {
      attempt(async () => {
        await this.load();
        this.sheet = { hero, written: hero ? await call("sheet", this.party.id, hero) : { name: "" } };
        this.dialog = "";
      });
    },
    recruit() {
      attempt(() => this.load().then(() => (this.dialog = "recruit")));
    },
    resume: ({ id }) => attempt(() => call("resume", id)),
    welcome: ({ id }) => attempt(() => call("welcome", state.party.id, id).then(refresh)),
    dismiss(name) {
      attempt(async () => (state.party = await call("do", this.party.id, `remove ${name}`)));
    },
  },
  template: `
    <div class="stack">
      <div class="strip heading"><Tool icon="arrow_back" :label="t('campaign.title')" @click="leave" />
        <h1>{{ party.name }}</h1><span class="soft">{{ party.game }}</span>
        <select v-if="editions.length" :aria-label="t('builder.edition')" :title="t('campaign.edition_told')" :value="party.edition" @change="changeEdition">
          <option v-for="[id, name] in editions" :key="id" :value="id">{{ name }}</option></select>
        <SaveTools v-if="save" class="end" :save="save" />
        <button class="primary" :disabled="!party.heroes.length" @click="dialog = 'next'"><Icon of="play_arrow" />{{ t("campaign.next.title") }}</button></div>
      <div v-for="fight in out" :key="fight.id" class="panel strip out" role="status"><Icon of="hiking" />{{ t("campaign.out.in", fight) }}
        <button class="end" @click="resume(fight)"><Icon of="play_arrow" />{{ t("campaign.saves.resume") }}</button>
        <button class="primary" @click="welcome(fight)"><Icon of="groups" />{{ t("campaign.back.button") }}</button></div>
      <div class="camp">
        <div class="cards">
          <Hero v-for="who in party.heroes" :key="who.name" :who="who" :mark="marks.get(who.name)" @edit="edit(who.name)" @dismiss="dismiss(who.name)" />
          <button class="tile dashed" @click="recruit"><Icon of="person_add" /><strong>{{ t("campaign.hero.add") }}</strong></button>
          <Players v-if="party.mistakes || state.saves.some((each) => each.party === party.id)" :party="party" @changed="state.party = $event" /></div>
        <Commands v-if="party.heroes.length || party.can_undo || party.can_redo" />
      </div>
      <NextFight v-if="dialog === 'next'" @close="dialog = ''" />
      <Recruit v-if="dialog === 'recruit'" :forms="forms" @close="dialog = ''" @create="edit('')" />
      <Sheet v-if="sheet" v-bind="sheet" :forms="forms" @close="sheet = null" />
    </div>`,
});
