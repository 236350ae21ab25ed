// An entry that was picked from the game's data: its upgrades, and the ordinary form laid over it.
import { computed, inject, ref, shallowRef, watch } from "vue";
import { broughtBy, entryOf, isCompleted, OF_A_PICK, ownKeys, readPick, toggleUpgrade } from "./content.js";
import { attempt, component, copy, t } from "./remote.js";

/** @import {Field, Forms, Pick, Read, Upgrade} from "./content.js" */

const NOT_ON_THE_FORM = [...OF_A_PICK, "level", "tiers"];

export const formsHere = () => /** @type {() => {forms: Forms}} */ (inject("sheet"))().forms;

/** @param {string} level */
export const enforcement = (level) => t(`builder.pick.${level === "text" ? "text_only" : level}`);

export const Enforced = component({
  props: ["level"],
  methods: { enforcement },
  template: `<span class="chip enforced" :data-level="level">{{ enforcement(level) }}</span>`,
});

export const Upgrades = component({
  props: ["read"],
  emits: ["toggle"],
  template: `
    <div v-if="read.upgrades.length" class="upgrades" role="group" :aria-label="t('builder.pick.upgrades')">
      <h2>{{ t("builder.pick.upgrades") }}</h2>
      <label v-for="each in read.upgrades" :key="each.id" class="tick">
        <input type="checkbox" :checked="each.owned" @change="$emit('toggle', each)">
        <span><b>{{ each.title }}</b> <small>{{ t("builder.pick.level", { level: each.level }) }}</small>
          <small class="verbatim">{{ each.text }}</small></span></label></div>`,
});

export const Left = component({
  props: ["read"],
  template: `
    <div v-if="read.left.length" class="left-over"><h2>{{ t("builder.pick.left") }}</h2>
      <p v-for="passage in read.left" class="verbatim">{{ passage }}</p><slot /></div>`,
});

/**
 * What the form has that the data has not. An empty list takes a key off.
 * @param {Record<string, unknown>} form
 * @param {Record<string, unknown>} plain
 */
function differences(form, plain) {
  const differs = (/** @type {string} */ key) => JSON.stringify(form[key]) !== JSON.stringify(plain[key]);
  const keys = Object.keys({ ...plain, ...form }).filter((key) => !NOT_ON_THE_FORM.includes(key) && differs(key));
  return Object.fromEntries(keys.filter((key) => key !== "name" || form.name).map((key) => [key, form[key] ?? []]));
}

/** `form.js` gives it its `Block`. */
export const Picked = component({
  components: { Left, Upgrades },
  props: ["fields", "block", "path"],
  /** @param {{fields: Field[], block: Pick, path: (string | number)[]}} props */
  setup(props) {
    const forms = formsHere();
    const under = String(props.path[2]);
    const read = shallowRef(/** @type {Read | null | undefined} */ (undefined));
    const form = ref(/** @type {Record<string, unknown>} */ ({}));

    /** @param {Read | null} found */
    function show(found) {
      const pick = props.block;
      read.value = found;
      if (!found) return;
      if (!isCompleted(pick)) pick.checked = found.checked;
      const laid = Object.entries({
        ...found.entry,
        ...Object.fromEntries(ownKeys(pick).map((key) => [key, pick[key]])),
      });
      form.value = copy(Object.fromEntries(laid.filter(([, value]) => !Array.isArray(value) || value.length)));
    }
    function store() {
      if (!read.value) return;
      const own = differences(form.value, read.value.entry);
      for (const key of ownKeys(props.block)) if (!(key in own)) delete props.block[key];
      Object.assign(props.block, copy(own));
    }
    const load = () => attempt(async () => show(await readPick(forms, under, props.block)));
    watch(form, store, { deep: true });
    watch(() => String(props.block.upgrades), load, { immediate: true });

    return {
      read,
      form,
      NOT_ON_THE_FORM,
      brought: computed(() => broughtBy(entryOf(props.block.base))),
      shown: computed(() =>
        props.fields.map((field) => ({ ...field, usual: under === "items" && field.key === "count" })),
      ),
      own: computed(() => props.fields.filter(({ key }) => ownKeys(props.block).includes(key))),
      /** @param {Upgrade} upgrade */
      toggle(upgrade) {
        const before = /** @type {Read} */ (read.value);
        attempt(() => toggleUpgrade(forms, under, props.block, before, upgrade));
      },
      /** @param {boolean} handled */
      handle(handled) {
        if (handled) props.block.handled = true;
        else delete props.block.handled;
        load();
      },
      /** @param {string} key */
      restore(key) {
        delete props.block[key];
        show(read.value ?? null);
      },
    };
  },
  template: `
    <div class="picked">
      <p v-if="read === null" class="warn">{{ t("builder.pick.gone") }}</p>
      <template v-else-if="read">
        <p v-if="block.checked !== read.checked" class="strip warn" role="status">{{ t("builder.pick.stale") }}
          <button type="button" @click="block.checked = read.checked">{{ t("builder.pick.confirm") }}</button></p>
        <div v-if="brought"><h2>{{ t("builder.pick.brings") }}</h2><p>{{ brought }}</p></div>
        <Upgrades :read="read" @toggle="toggle" />
        <Left :read="read"><label class="tick">
          <input type="checkbox" :checked="block.handled" @change="handle($event.target.checked)">{{ t("builder.pick.handled") }}</label></Left>
        <Block :fields="shown" :block="form" :path="path" :without="NOT_ON_THE_FORM" />
        <div v-if="own.length" class="adders"><small>{{ t("builder.pick.own") }}</small>
          <button v-for="{ key, label } in own" :key="key" type="button" class="chip" :title="t('builder.pick.restore', { name: label })"
            :aria-label="t('builder.pick.restore', { name: label })" @click="restore(key)">{{ label }}<Icon of="undo" /></button></div>
      </template>
    </div>`,
});
