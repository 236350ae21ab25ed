// Who fights: the list by side with its ambush, the ways to add creatures, and each one's form.
import { loadCopy } from "./content.js";
import { Copy } from "./copy.js";
import { Block, sentence, startsWith, Verdict } from "./form.js";
import { borrow, Finder, Keep } from "./library.js";
import { Picking } from "./picker.js";
import { attempt, call, component, copy, setup, t, upload } from "./remote.js";
import { countOf, FOES, FREE, HEROES, isHero, marksOf, MEMBER, nameOf, settle } from "./squares.js";
import { adopt, flush, state } from "./store.js";

const KEPT = "$kept";
const USUAL_PLACES = 4;
const AMBUSH = { surprised: "priority_high", hidden: "visibility_off" };
const STAGING = ["facing", "initiative", "surprised", "hidden"];
const sideName = (side) => ([HEROES, FOES].includes(side) ? t(`builder.side.${side}`) : side || "?");
const setFlag = (entry, key, on) => (on ? (entry[key] = true) : delete entry[key]);

const titleOf = (entry) => (entry[MEMBER] === FREE ? t("builder.roster.place") : nameOf(entry));
const waveName = (wave) => (/^\d+$/.test(wave) ? t("builder.roster.round", { round: wave }) : wave);
const freePlace = (like = {}) => ({ [MEMBER]: FREE, name: FREE, side: HEROES, ...(like.surprised && { surprised: true }), ...(like.hidden && { hidden: true }) });

function setCount(entry, count) {
  if (count > 1) entry.count = String(count);
  else delete entry.count;
  settle(state.draft);
}

function enlist(...entries) {
  state.draft.combatants.push(...entries);
  settle(state.draft);
}

/** A ready-made creature stays a short line of the file until something in its form is changed. */
const Editor = component({
  components: { Block, Keep, Picking, Verdict },
  props: ["index", "unfolded"],
  emits: ["close"],
  data() {
    return { state, KEPT, entry: copy(this.unfolded), member: state.draft.combatants[this.index][MEMBER] };
  },
  mounted() {
    Object.assign(state, { edited: this.index, said: undefined });
    attempt(flush);
  },
  unmounted() {
    state.edited = -1;
  },
  computed: {
    fields() {
      const fields = state.forms.models[state.forms.creature];
      return this.member ? fields.filter(({ key }) => STAGING.includes(key)).map((each) => ({ ...each, usual: true })) : fields;
    },
    without: () => ["at", ...(state.forms.facing && state.draft.mapped ? [] : ["facing"])],
    camp: () => `${setup.base}/campaign?party=${encodeURIComponent(state.draft.party)}`,
    title() {
      return titleOf(this.entry) || t("builder.add.new");
    },
    faults() {
      return state.problems.filter(({ path }) => startsWith(path, ["combatants", this.index])).length;
    },
  },
  watch: {
    entry: {
      deep: true,
      handler() {
        const { at } = state.draft.combatants[this.index];
        state.draft.combatants[this.index] = { ...copy(this.entry), at };
      },
    },
  },
  template: `
    <Modal class="drawer" :title="title" @close="$emit('close')">
      <p v-if="member" class="soft">{{ t("builder.roster.member_told") }} <a v-if="state.draft.party" :href="camp">{{ t("builder.roster.to_party") }}</a></p>
      <Picking v-else :creature="entry" />
      <Block :fields="fields" :block="entry" :path="['combatants', index]" :without="without" />
      <template #footer>
        <Verdict :faults="faults" :hp="state.cast[index]" />
        <Keep v-if="!member && !faults && state.cast[index]" kind="creature" :form="entry" @kept="entry[KEPT] = $event" />
        <button class="primary" @click="$emit('close')">{{ t("builder.done") }}</button></template>
    </Modal>`,
});

const Recruiter = component({
  components: { Finder },
  inject: ["sheet"],
  emits: ["close", "create"],
  data: () => ({ state, SIDES: state.draft.combatants.some(isHero) ? [FOES, HEROES] : [HEROES, FOES], problem: "", beside: false, hostile: false }),
  computed: {
    parties: () => setup.opening.parties.filter(({ system }) => system === state.draft.system),
  },
  methods: {
    sideName,
    starters: (side) => state.forms.starters.filter((each) => isHero(each) === (side === HEROES)),
    present: (name) => state.draft.combatants.find((entry) => nameOf(entry) === name),
    countOf,
    take({ name, side, size }) {
      const entry = this.present(name);
      if (entry?.[MEMBER]) return;
      if (entry) setCount(entry, countOf(entry) + 1);
      else enlist({ base: name, side: side || FOES, ...(size > 1 && { size: String(size) }) });
    },
    findKept: (text) => call("kept_creatures", state.draft.system, text),
    takeKept({ id, name }) {
      if (this.present(name)) return this.take({ name });
      attempt(async () => enlist(await borrow(this.sheet(), id)), this);
    },
    /** Whichever party comes on the night takes them. */
    addPlaces() {
      const places = state.draft.combatants.filter((entry) => entry[MEMBER]);
      places.forEach((place) => Object.assign(place, freePlace(), { $hp: undefined }));
      Object.assign(state.draft, { party: "", absent: [] });
      if (!places.length) enlist(...Array.from({ length: USUAL_PLACES }, freePlace));
      this.$emit("close");
    },
    async thenClose(work) {
      await attempt(work, this);
      if (!this.problem) this.$emit("close");
    },
    takeParty(id) {
      const take = async () => {
        await flush();
        await adopt(await call("with_party", id, this.beside));
      };
      if (state.draft.combatants.some((entry) => entry.side === FOES)) this.thenClose(take);
      else attempt(take, this); // their foes are yet to be picked
    },
    takeUpload() {
      this.thenClose(async () => {
        await upload();
        await flush();
        await adopt(await call("with_upload", this.hostile));
        attempt(() => loadCopy(state.forms, true));
      });
    },
    template() {
      attempt(() => call("download_template", state.draft.system, state.draft.edition), this);
    },
  },
  template: `
    <Modal :title="t('builder.add.title')" @close="$emit('close')">
      <Fault :text="problem" />
      <div class="cards">
        <button class="tile" @click="$emit('create')"><Icon of="edit_note" />
          <span><strong>{{ t("builder.add.new") }}</strong><small>{{ t("builder.add.new_pitch") }}</small></span></button>
        <button class="tile" @click="takeUpload"><Icon of="upload_file" />
          <span><strong>{{ t("builder.add.upload") }}</strong><small>{{ t("builder.add.upload_pitch") }}</small></span></button>
        <button v-for="party in parties" class="tile" @click="takeParty(party.id)"><Icon :of="party.id === state.draft.party ? 'check' : 'groups'" />
          <span><strong>{{ party.name }}</strong><small>{{ t("builder.add.party_pitch") }}</small></span></button>
        <button class="tile" @click="addPlaces"><Icon of="pin_drop" />
          <span><strong>{{ t("builder.add.places") }}</strong><small>{{ t("builder.add.places_pitch") }}</small></span></button>
      </div>
      <div class="strip options">
        <label class="tick"><input type="checkbox" v-model="hostile">{{ t("builder.add.hostile") }}</label>
        <label v-if="parties.length" class="tick"><input type="checkbox" v-model="beside">{{ t("builder.add.beside") }}</label></div>
      <Finder v-slot="{ found }" :title="t('builder.add.kept')" :find="findKept"><div class="starters">
        <button v-for="each in found" :key="each.id" @click="takeKept(each)"><b>{{ each.name }}</b>
          <span v-if="present(each.name)" class="chip">×{{ countOf(present(each.name)) }}</span><Icon v-else of="add" /></button></div></Finder>
      <template v-for="side in SIDES">
        <h2>{{ t("builder.add.starters", { side: sideName(side) }) }}</h2>
        <div class="starters">
          <button v-for="each in starters(side)" :title="each.notes" @click="take(each)">
            <span><b>{{ each.name }}</b><small>{{ [t("builder.roster.hp", { hp: each.hp }), ...each.means].join(" · ") }}</small></span>
            <span v-if="present(each.name)" class="chip">×{{ countOf(present(each.name)) }}</span><Icon v-else of="add" /></button>
        </div>
      </template>
      <template #footer>
        <button class="quiet" @click="template"><Icon of="download" />{{ t("builder.add.template") }}</button>
        <button class="primary" @click="$emit('close')">{{ t("builder.done") }}</button></template>
    </Modal>`,
});

export const Roster = component({
  components: { Copy, Editor, Recruiter },
  data: () => ({ state, AMBUSH, FREE, MEMBER, adding: false, editing: null }),
  computed: {
    marks: () => marksOf(state.draft).map(([first]) => first.replace(/(?<=.)·?\d+$/, "")),
    sides() {
      const sides = new Map([[sideName(HEROES), []]]);
      const rows = state.draft.combatants.map((entry, index) => ({ entry, index }));
      for (const row of rows.sort((a, b) => Boolean(a.entry.wave) - Boolean(b.entry.wave))) {
        const heading = [sideName(row.entry.side), row.entry.wave && waveName(row.entry.wave)].filter(Boolean).join(" · ");
        sides.set(heading, [...(sides.get(heading) ?? []), row]);
      }
      return [...sides].filter(([, rows]) => rows.length);
    },
  },
  methods: {
    countOf, isHero, nameOf: titleOf, setCount, setFlag,
    heads: (rows) => rows.reduce((sum, { entry }) => sum + countOf(entry), 0),
    all: (rows, key) => rows.every(({ entry }) => entry[key]),
    setAll(rows, key) {
      const on = !this.all(rows, key);
      rows.forEach(({ entry }) => setFlag(entry, key, on));
    },
    fault(index) {
      const found = state.problems.find(({ path }) => startsWith(path, ["combatants", index]));
      const field = state.forms.models[state.forms.creature].find(({ key }) => key === found?.path[2]);
      return field ? t("builder.roster.fault", { field: field.label, text: found.text }) : found && sentence(found.text);
    },
    detail(entry, index) {
      const most = state.cast[index];
      const shown = entry.$hp?.join("/") ?? (most && (entry.current_hp ? `${entry.current_hp}/${most}` : most));
      const origin = entry[MEMBER] === FREE ? "any_hero" : entry[MEMBER] ? "member" : entry[KEPT] && "kept";
      return [shown && t("builder.roster.hp", { hp: shown }), origin && t(`builder.roster.${origin}`)].filter(Boolean).join(" · ");
    },
    more(entry) {
      if (entry[MEMBER]) enlist(freePlace(entry));
      else setCount(entry, countOf(entry) + 1);
    },
    fewer(index) {
      const entry = state.draft.combatants[index];
      if (countOf(entry) > 1) return setCount(entry, countOf(entry) - 1);
      if (entry[MEMBER] && entry[MEMBER] !== FREE) state.draft.absent.push(entry[MEMBER]);
      state.draft.combatants.splice(index, 1);
      state.cast.splice(index, 1);
      Object.assign(state, { chosen: null, problems: [] });
    },
    edit(index) {
      const entry = state.draft.combatants[index];
      this.wasHero = isHero(entry);
      attempt(async () => (this.editing = { index, unfolded: await call("unfold", state.draft.system, entry, "", state.draft.edition) }));
    },
    /** A new creature whose form was left blank is not wanted. One that has changed sides joins them. */
    stopEditing() {
      const entry = state.draft.combatants[this.editing.index];
      const { at, side, name, ...rest } = entry;
      settle(state.draft);
      if (at && isHero(entry) !== this.wasHero) entry.at = [];
      settle(state.draft);
      if (name === "" && !Object.keys(rest).length) this.fewer(this.editing.index);
      this.editing = null;
    },
    create() {
      this.adding = false;
      enlist({ name: "", side: FOES });
      this.edit(state.draft.combatants.length - 1);
    },
  },
  template: `
    <section class="panel roster" :aria-label="t('builder.roster.title')">
      <div class="sides">
        <div v-if="!sides.length" class="nowhere"><Icon of="group_add" /><p>{{ t("builder.roster.empty") }}</p></div>
        <div v-for="[side, rows] in sides" :key="side">
          <div class="side"><h2>{{ side }} · {{ heads(rows) }}</h2>
            <Tool v-for="(icon, key) in AMBUSH" :icon="icon" :aria-pressed="all(rows, key)"
              :label="t('builder.roster.all_' + key, { name: side })" @click="setAll(rows, key)" /></div>
          <ul><li v-for="{ entry, index } in rows" :data-creature="nameOf(entry)">
            <div class="row-of">
              <button class="row-button" :aria-label="t('builder.roster.edit', { name: nameOf(entry) })" @click="edit(index)">
                <span class="mark" :class="{ hero: isHero(entry) }">{{ marks[index] }}</span>
                <span class="who"><b>{{ nameOf(entry) || t("builder.add.new") }}</b><small>{{ detail(entry, index) }}</small></span></button>
              <Tool icon="remove" :label="t(countOf(entry) > 1 ? 'builder.roster.fewer' : 'builder.remove', { name: nameOf(entry) })" @click="fewer(index)" />
              <span class="heads">{{ countOf(entry) }}</span>
              <Tool icon="add" :disabled="entry[MEMBER] && entry[MEMBER] !== FREE" :label="t('builder.roster.more', { name: nameOf(entry) })" @click="more(entry)" />
              <Tool v-for="(icon, key) in AMBUSH" :icon="icon" :aria-pressed="Boolean(entry[key])"
                :label="t('builder.roster.' + key, { name: nameOf(entry) })" @click="setFlag(entry, key, !entry[key])" />
            </div>
            <Fault v-if="editing?.index !== index" :text="fault(index)" />
          </li></ul>
        </div>
        <div v-if="sides.length === 1" class="nowhere"><p>{{ t("builder.roster.one_side") }}</p></div>
      </div>
      <small v-if="sides.length" class="legend">{{ t("builder.roster.ambush") }}
        <span v-for="(icon, key) in AMBUSH"><Icon :of="icon" />{{ t("builder.key." + key) }}</span></small>
      <div class="strip sources">
        <button :class="{ primary: sides.length < 2 }" @click="adding = true"><Icon of="add" />{{ t("builder.add.title") }}</button>
        <Copy /></div>
      <Recruiter v-if="adding" @close="adding = false" @create="create" />
      <Editor v-if="editing" v-bind="editing" @close="stopEditing" />
    </section>`,
});
