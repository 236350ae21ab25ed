// The searchable list from which a creature takes its Skills, their upgrades, and its items.
import { computed, inject, nextTick, reactive, ref, shallowRef, watch } from "vue";
import {
  broughtBy,
  entryOf,
  isCompleted,
  kept,
  loadCopy,
  picksIn,
  readPick,
  STATES,
  toggleUpgrade,
} from "./content.js";
import { Enforced, enforcement, formsHere, Left, Upgrades } from "./picked.js";
import { attempt, call, component, upload } from "./remote.js";

/** @import {Entry, Forms, Pick, Read, Upgrade} from "./content.js" */
/** @typedef {Record<string, unknown>} Creature */

const DESCRIBED = ["abilities", "items", "traits"];
const PAUSE = 60; // milliseconds on an entry before it is read in full
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** @param {string} text */
const fold = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("’", "'");

/** @param {Entry[]} entries */
const indexed = (entries) =>
  entries
    .filter(({ under }) => under !== STATES)
    .map((entry, row) => ({ entry, row, titles: fold([...entry.titles, entry.id].join(" ")), text: fold(entry.text) }))
    .sort((a, b) => a.entry.title.localeCompare(b.entry.title));

/**
 * Those whose title has every word come before those whose text has them.
 * @param {ReturnType<typeof indexed>} rows
 * @param {string} typed
 */
function matching(rows, typed) {
  const words = fold(typed).split(/\s+/);
  const titled = new Set(rows.filter(({ titles }) => words.every((word) => titles.includes(word))));
  const anywhere = rows.filter(({ titles, text }) =>
    words.every((word) => titles.includes(word) || text.includes(word)),
  );
  return [...new Set([...titled, ...anywhere])];
}

/**
 * A tree stands for its Skills.
 * @param {Entry} entry
 */
const partsOf = (entry) => (entry.checked ? [entry] : entry.brings.flatMap((id) => entryOf(id) ?? []));

/**
 * @param {Creature} creature
 * @param {Entry} entry
 */
const pickOf = (creature, { id, under }) => picksIn(creature[under]).find(({ base }) => base === id);

/**
 * An armour takes the place of the one that was worn.
 * @param {Forms} forms
 * @param {Creature} creature
 * @param {Entry} entry
 */
function add(forms, creature, entry) {
  const { id, under, checked } = entry;
  if (pickOf(creature, entry)) return;
  const listed = forms.models[forms.creature].some(({ key, kind }) => key === under && kind === "blocks");
  creature[under] = listed ? [creature[under] ?? [], { base: id, checked }].flat() : { base: id, checked };
}

/**
 * @param {Creature} creature
 * @param {Entry} entry
 */
function remove(creature, entry) {
  const pick = pickOf(creature, entry);
  const others = [creature[entry.under]].flat().filter((each) => each !== pick);
  if (others.length) creature[entry.under] = others;
  else delete creature[entry.under];
}

/**
 * The keys of a weapon or an armour, which no sentence describes.
 * @param {Forms} forms
 * @param {string} under
 * @param {Record<string, unknown>} entry
 */
function gist({ models, creature }, under, entry) {
  const holder = models[creature].find(({ key }) => key === under);
  const scores = new Map(models[creature].flatMap(({ kind, options }) => (kind === "scores" && options) || []));
  const inWords = (/** @type {string} */ sum) => sum.replace(/\p{L}+/gu, (id) => scores.get(id) ?? id);
  const said = (holder ? models[holder.model] : []).map(({ key, label, options }) => {
    const values = ["name", "text", "gm"].includes(key)
      ? []
      : [entry[key]].flat().filter((each) => typeof each === "string");
    const names = values.map((value) => options?.find(([id]) => id === value)?.[1] ?? inWords(value));
    return names.length ? `${label} ${names.join(", ")}` : "";
  });
  return said.filter(Boolean).join(" · ");
}

const Picker = component({
  components: { Enforced, Left, Upgrades },
  props: ["creature"],
  /** @param {{creature: Creature}} props */
  setup(props) {
    const forms = formsHere();
    const { usesContent } = /** @type {() => {usesContent?: () => void}} */ (inject("sheet"))();
    const rows = indexed(kept.listing?.entries ?? []);
    const filter = reactive({ typed: "", kind: "", tree: "", mine: false });
    const picked = computed(
      () =>
        new Set(
          Object.values(props.creature)
            .flatMap(picksIn)
            .map(({ base }) => base),
        ),
    );
    const has = (/** @type {Entry} */ entry) => picked.value.has(entry.id);
    const found = computed(() =>
      matching(rows, filter.typed).filter(
        ({ entry }) =>
          (!filter.kind || entry.kind === filter.kind) &&
          (!filter.tree || entry.trees.includes(filter.tree) || (!entry.checked && entry.title === filter.tree)) &&
          (!filter.mine || has(entry)),
      ),
    );
    const place = ref(0);
    const active = computed(() => found.value[Math.min(place.value, found.value.length - 1)]);
    const pick = computed(() => active.value && pickOf(props.creature, active.value.entry));
    const read = shallowRef(/** @type {Read | null} */ (null));

    watch(filter, () => (place.value = 0));
    watch(
      [active, pick],
      ([row, chosen], before, onCleanup) => {
        if (row !== before?.[0]) read.value = null;
        nextTick().then(() => document.getElementById(`entry-${row?.row}`)?.scrollIntoView({ block: "nearest" }));
        if (!row?.entry.checked) return;
        const { id, under, checked } = row.entry;
        const fetch = async () => {
          const answer = await readPick(forms, under, pick.value ?? { base: id, checked }, props.creature);
          if (row === active.value && chosen === pick.value) read.value = answer;
        };
        const timer = setTimeout(() => attempt(fetch), PAUSE);
        onCleanup(() => clearTimeout(timer));
      },
      { immediate: true },
    );

    function take() {
      usesContent?.();
      for (const part of partsOf(active.value.entry)) add(forms, props.creature, part);
    }
    const toggle = () => (pick.value ? remove(props.creature, active.value.entry) : take());
    const completed = computed(() => pick.value && isCompleted(pick.value));

    return {
      filter,
      found,
      place,
      active,
      read,
      has,
      toggle,
      completed,
      enforcement,
      picked,
      kinds: [...new Set(rows.map(({ entry }) => entry.kind))].sort(),
      trees: [...new Set(rows.flatMap(({ entry }) => entry.trees))].sort((a, b) => a.localeCompare(b)),
      brought: computed(() => broughtBy(active.value.entry)),
      does: computed(() => {
        const { entry, description } = /** @type {Read} */ (read.value);
        const plain = !DESCRIBED.includes(active.value.entry.under) && gist(forms, active.value.entry.under, entry);
        return [plain, description].filter(Boolean).join("\n");
      }),
      /** What the GM wrote is only thrown away by the button that says so. */
      quickly: () => active.value && !completed.value && toggle(),
      /** @param {KeyboardEvent} event */
      browse(event) {
        if (!(event.key in STEPS)) return;
        event.preventDefault();
        place.value = Math.max(0, Math.min(found.value.length - 1, place.value + STEPS[event.key]));
      },
      /** @param {Upgrade} upgrade */
      upgrade(upgrade) {
        const [row, before] = [active.value, /** @type {Read} */ (read.value)];
        take();
        attempt(async () => {
          const after = await toggleUpgrade(forms, row.entry.under, /** @type {Pick} */ (pick.value), before, upgrade);
          if (row === active.value) read.value = after;
        });
      },
    };
  },
  /** @this {{$refs: {search: HTMLElement}}} */
  async mounted() {
    await nextTick(); // the dialog opens after its content is mounted
    this.$refs.search.focus();
  },
  template: `
    <div class="picker">
      <div class="strip filters">
        <input ref="search" v-model="filter.typed" role="combobox" aria-expanded="true" aria-controls="entries" autocomplete="off"
          :aria-activedescendant="active && 'entry-' + active.row" :aria-label="t('builder.pick.search')"
          :placeholder="t('builder.pick.search')" @keydown="browse" @keydown.enter.prevent="quickly">
        <select v-model="filter.kind" :aria-label="t('builder.pick.kind')"><option value="">{{ t("builder.pick.kinds") }}</option>
          <option v-for="kind in kinds" :value="kind">{{ kind }}</option></select>
        <select v-if="trees.length" v-model="filter.tree" :aria-label="t('builder.pick.tree')"><option value="">{{ t("builder.pick.trees") }}</option>
          <option v-for="tree in trees" :value="tree">{{ tree }}</option></select>
        <label class="tick"><input type="checkbox" v-model="filter.mine">{{ t("builder.pick.mine") }} ({{ picked.size }})</label>
      </div>
      <div id="entries" class="entries" role="listbox" tabindex="-1" :aria-label="t('builder.pick.title')"
          @keydown="browse" @keydown.enter.prevent="quickly">
        <div v-for="({ entry, row }, n) in found" :key="row" v-memo="[n, row === active.row, has(entry)]" :id="'entry-' + row"
            role="option" :aria-selected="row === active.row" :class="{ taken: has(entry) }" @click="place = n" @dblclick="quickly">
          <span class="icon" aria-hidden="true">{{ has(entry) ? "check_circle" : "" }}</span>
          <span class="who"><b>{{ entry.title }}<span v-if="has(entry)" class="unseen">, {{ t("builder.pick.picked") }}</span></b>
            <small>{{ [entry.kind, ...entry.trees, entry.cost].filter(Boolean).join(" · ") }}</small></span>
          <span v-if="entry.checked" class="chip enforced" :data-level="entry.enforced">{{ enforcement(entry.enforced) }}</span></div>
        <p v-if="!found.length" class="nowhere">{{ t("builder.pick.nothing") }}</p>
      </div>
      <small class="count"><span role="status">{{ t("builder.pick.found", { count: found.length }) }}</span><span>{{ t("builder.pick.keys") }}</span></small>
      <section v-if="active" class="detail" :key="active.row" :aria-label="active.entry.title">
        <div class="strip"><h3>{{ active.entry.title }}</h3>
          <button type="button" class="end" :class="{ primary: !has(active.entry) }" @click="toggle">
            {{ t("builder.pick." + (completed ? "drop_completed" : has(active.entry) ? "drop" : active.entry.checked ? "add" : "add_all")) }}</button></div>
        <small>{{ [active.entry.kind, ...active.entry.trees, active.entry.cost].filter(Boolean).join(" · ") }}</small>
        <p v-if="active.entry.text" class="verbatim">{{ active.entry.text }}</p>
        <div v-if="brought"><h2>{{ t("builder.pick.brings") }}</h2><p>{{ brought }}</p></div>
        <template v-if="read">
          <div class="does"><h2>{{ t("builder.pick.does") }} <Enforced :level="read.enforced" /></h2><p class="verbatim">{{ does }}</p></div>
          <Left :read="read" /><Upgrades :read="read" @toggle="upgrade" /></template>
      </section>
    </div>`,
});

/** Stands in for the list while there is none. */
export const NoCopy = component({
  emits: ["upload"],
  setup: () => ({ kept }),
  template: `
    <div class="nowhere">
      <template v-if="kept.loading"><progress></progress><p>{{ t("builder.content.reading") }}</p></template>
      <template v-else><Icon of="folder_zip" /><Fault :text="kept.problem" /><p>{{ t("builder.content.pitch") }}</p>
        <button type="button" class="primary" @click="$emit('upload')">{{ t("builder.content.upload") }}</button>
        <p><small>{{ kept.limits }}</small></p></template></div>`,
});

/** The button on a creature's form, for a game whose data Fracas can read. */
export const Picking = component({
  components: { NoCopy, Picker },
  props: ["creature"],
  setup() {
    const forms = formsHere();
    const dialog = reactive({ open: false, problem: "" });
    attempt(() => loadCopy(forms));
    const send = async () => {
      await upload();
      await call("keep_copy", forms.system, forms.edition);
      await loadCopy(forms, true);
    };
    return { forms, kept, dialog, send: () => attempt(send, dialog) };
  },
  template: `
    <div v-if="forms.content" class="picking">
      <button type="button" @click="dialog.open = true"><Icon of="menu_book" />{{ t("builder.pick.title") }}</button>
      <Modal v-if="dialog.open" :class="{ roomy: kept.listing }" :title="t('builder.pick.title')" @close="dialog.open = false">
        <Picker v-if="kept.listing" :creature="creature" />
        <template v-else><Fault :text="dialog.problem" /><NoCopy @upload="send" /></template>
        <template #footer><button type="button" @click="dialog.open = false">{{ t("builder.done") }}</button></template></Modal></div>`,
});
