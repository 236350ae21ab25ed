// The list of parties and of saved fights, and what can be done with any save.
import { lastEdition } from "/assets/builder/last_edition.js";
import { attempt, call, component, setup, t, upload } from "/assets/builder/remote.js";
import { asked, editionsOf, finishing, refresh, show, state } from "./store.js";

const IN_SIGHT = 12;

const Rename = component({
  mixins: [finishing],
  props: ["save"],
  data() {
    return { name: this.save.name };
  },
  methods: {
    rename() {
      this.finish(() => call("rename", this.save.id, this.name).then(refresh));
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.saves.rename', save)" @close="$emit('close')">
      <form class="stack" @submit.prevent="rename">
        <label class="field"><small>{{ t("campaign.name") }}</small><input v-model="name" maxlength="80" required autofocus></label>
        <Fault :text="problem" /><button class="primary">{{ t("campaign.save") }}</button></form></Modal>`,
});

const Discard = component({
  mixins: [finishing],
  props: ["save"],
  methods: {
    discard() {
      this.finish(async () => {
        state.notice = await call("discard", this.save.id);
        await refresh();
      });
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.saves.delete', save)" @close="$emit('close')">
      <p>{{ t("campaign.saves.delete_told") }}</p>
      <p v-if="save.at_the_table" class="warn">{{ t("campaign.saves.delete_live") }}</p><Fault :text="problem" />
      <template #footer><button class="quiet" @click="$emit('close')">{{ t("campaign.cancel") }}</button>
        <button class="danger" @click="discard">{{ t("campaign.saves.confirm") }}</button></template></Modal>`,
});

const Export = component({
  mixins: [finishing],
  props: ["save"],
  computed: {
    ways() {
      const sheets = ["yaml", "xlsx", "csv"].map((kind) => [kind, "table_view", "download_heroes", `.${kind}`]);
      const logs = [["log", "article", "download_log", false], ["players_log", "article", "download_log", true]];
      return [["whole", "inventory_2", "export"], ...(this.save.kind === "party" ? sheets : logs)];
    },
  },
  methods: {
    send([, , name, ...given]) {
      this.finish(() => call(name, this.save.id, ...given));
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.saves.export', save)" @close="$emit('close')"><Fault :text="problem" />
      <button v-for="way in ways" class="tile" @click="send(way)"><Icon :of="way[1]" />
        <span><strong>{{ t("campaign.export." + way[0]) }}</strong><small>{{ t("campaign.export." + way[0] + "_pitch") }}</small></span></button>
    </Modal>`,
});

export const SaveTools = component({
  components: { Rename, Discard, Export },
  props: ["save"],
  data: () => ({ dialog: "" }),
  template: `
    <div class="tools">
      <Tool icon="edit" :disabled="Boolean(save.problem)" :label="t('campaign.saves.rename', save)" @click="dialog = 'Rename'" />
      <Tool icon="download" :disabled="Boolean(save.problem)" :label="t('campaign.saves.export', save)" @click="dialog = 'Export'" />
      <Tool icon="delete_outline" :label="t('campaign.saves.delete', save)" @click="dialog = 'Discard'" />
      <component :is="dialog" v-if="dialog" :save="save" @close="dialog = ''" />
    </div>`,
});

const NewParty = component({
  mixins: [finishing],
  data: () => ({ name: "", system: setup.opening.games[0].id, edition: "", source: "nobody", games: setup.opening.games }),
  computed: {
    editions() {
      return editionsOf(this.system);
    },
  },
  watch: {
    editions: {
      immediate: true,
      handler(editions) {
        this.edition = lastEdition(this.system, editions);
      },
    },
  },
  methods: {
    form() {
      this.finish(async () => {
        if (this.source === "upload") await upload();
        show(await call("form_party", this.name, this.source, this.system, this.edition));
        await refresh();
      });
    },
    template() {
      attempt(() => call("download_template", this.system, this.edition), this);
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.new.title')" @close="$emit('close')">
      <form class="stack" @submit.prevent="form">
        <label class="field"><small>{{ t("campaign.name") }}</small><input v-model="name" maxlength="80" required autofocus></label>
        <div class="stack tight" role="radiogroup" :aria-label="t('campaign.new.source')"><small>{{ t("campaign.new.source") }}</small>
          <label v-for="each in ['nobody', 'starters', 'upload', 'draft']" class="tick">
            <input type="radio" name="source" :value="each" v-model="source">{{ t("campaign.new." + each) }}</label></div>
        <label v-if="source !== 'draft'" class="field"><small>{{ t("builder.game") }}</small>
          <select v-model="system"><option v-for="game in games" :value="game.id">{{ game.title }}</option></select></label>
        <label v-if="source !== 'draft' && editions.length" class="field"><small>{{ t("builder.edition") }}</small>
          <select v-model="edition"><option v-for="[id, name] in editions" :key="id" :value="id">{{ name }}</option></select></label>
        <template v-if="source === 'upload'"><small>{{ t("builder.add.upload_pitch") }}</small>
          <button type="button" class="quiet" @click="template"><Icon of="download" />{{ t("builder.add.template") }}</button></template>
        <Fault :text="problem" />
        <button class="primary">{{ t(source === "upload" ? "campaign.new.choose" : "campaign.new.form") }}</button></form></Modal>`,
});

/** The heroes leave a fight, for a party that exists or a new one. */
const Homecoming = component({
  mixins: [finishing],
  props: ["save"],
  data: () => ({ name: "" }),
  computed: {
    parties() {
      return state.saves.filter(({ kind, system }) => kind === "party" && system === this.save.system);
    },
  },
  methods: {
    send(...message) {
      this.finish(() => call(...message).then(show).then(refresh));
    },
  },
  template: `
    <Modal class="narrow" :title="t('campaign.back.title', { fight: save.name })" @close="$emit('close')">
      <p v-if="parties.length" class="soft">{{ t("campaign.back.which") }}</p><Fault :text="problem" />
      <button v-for="party in parties" class="tile" @click="send('welcome', party.id, save.id)"><Icon of="groups" />
        <span><strong>{{ party.name }}</strong><small>{{ party.game }} · {{ party.updated }}</small></span></button>
      <form class="stack" @submit.prevent="send('form_party', name, 'fight', save.id)">
        <label class="field"><small>{{ t("campaign.back.new_name") }}</small><input v-model="name" maxlength="80" required></label>
        <button :class="{ primary: !parties.length }">{{ t("campaign.new.form") }}</button></form></Modal>`,
});

export const Saves = component({
  components: { SaveTools, NewParty, Homecoming },
  data: () => ({ state, forming: false, leaving: null, limit: IN_SIGHT, megabytes: setup.opening.megabytes }),
  computed: {
    parties: () => state.saves.filter(({ kind }) => kind === "party"),
    fights: () => state.saves.filter(({ kind }) => kind === "fight"),
  },
  created() {
    if (asked("back")) {
      history.replaceState(null, "", location.pathname);
      const fight = this.fights.find((save) => save.at_the_table);
      if (fight) this.bringBack(fight);
    }
  },
  methods: {
    detail(save) {
      const actions = save.kind === "fight" && !save.problem && t("campaign.saves.actions", { count: save.actions });
      return [save.game, save.updated, actions].filter(Boolean).join(" · ");
    },
    /** The party that entered it needs no choosing. */
    bringBack(fight) {
      if (fight.party) attempt(() => call("welcome", fight.party, fight.id).then(show).then(refresh));
      else this.leaving = fight;
    },
    isBack: (fight) => fight.party && !state.saves.some(({ out }) => out.includes(fight.id)),
    outIn: (party) => state.saves.filter(({ id }) => party.out.includes(id)).map(({ name }) => name).join(", "),
    open: ({ id }) => attempt(async () => show(await call("camp", id))),
    resume: ({ id }) => attempt(() => call("resume", id)),
    bringIn() {
      attempt(async () => {
        await upload();
        state.notice = await call("bring_in").finally(refresh);
      });
    },
  },
  template: `
    <div class="stack">
      <div class="strip heading"><h1>{{ t("campaign.title") }}</h1>
        <small class="end">{{ t("campaign.saves.limit", { size: megabytes }) }}</small>
        <button @click="bringIn"><Icon of="upload_file" />{{ t("campaign.saves.import") }}</button></div>
      <p role="status" class="verbatim" :class="state.notice ? 'panel' : 'unseen'">{{ state.notice }}</p>
      <h2>{{ t("campaign.parties") }}</h2>
      <div class="cards parties">
        <div v-for="save in parties" :key="save.id" class="panel party">
          <button class="tile" :disabled="Boolean(save.problem)" @click="open(save)"><Icon of="groups" />
            <span><strong>{{ save.name }}</strong><small>{{ detail(save) }}</small></span></button>
          <SaveTools :save="save" /><Fault :text="save.problem" />
          <small v-if="save.out.length" class="out">{{ t("campaign.out.in", { name: outIn(save) }) }}</small></div>
        <button class="tile dashed" @click="forming = true"><Icon of="add" />
          <span><strong>{{ t("campaign.new.title") }}</strong><small>{{ t("campaign.new.pitch") }}</small></span></button>
      </div>
      <h2>{{ t("campaign.fights") }}</h2>
      <p v-if="!fights.length" class="soft">{{ t("campaign.no_fights") }}</p>
      <ul v-else class="panel fights"><li v-for="save in fights.slice(0, limit)" :key="save.id">
        <div class="about"><b>{{ save.name }}</b> <span v-if="save.at_the_table" class="chip">{{ t("campaign.saves.at_the_table") }}</span>
          <small>{{ detail(save) }}</small><Fault :text="save.problem" /></div>
        <template v-if="!save.problem">
          <button class="quiet" @click="bringBack(save)"><Icon :of="isBack(save) ? 'done' : 'groups'" />{{ t(isBack(save) ? "campaign.back.done" : "campaign.back.button") }}</button>
          <button @click="resume(save)"><Icon of="play_arrow" />{{ t("campaign.saves.resume") }}</button></template>
        <SaveTools :save="save" /></li></ul>
      <button v-if="fights.length > limit" class="quiet" @click="limit *= 4">{{ t("campaign.saves.older") }}</button>
      <NewParty v-if="forming" @close="forming = false" />
      <Homecoming v-if="leaving" :save="leaving" @close="leaving = null" />
    </div>`,
});
