// The GM's library, as forms borrow from it and keep things in it.
import { inject, reactive, ref, watch } from "vue";
import { attempt, call, component } from "./remote.js";

/** @typedef {{id: string, name: string}} Named */
/** @typedef {{system: string, edition: string, conditions: {name: string}[]}} Rules */
/** @typedef {() => {rules: Rules, learn: (conditions: {name: string}[]) => void}} Sheet */

export const shelf = reactive({ system: "", names: /** @type {Record<string, Named[]>} */ ({}) });

/** @param {string} system */
export function loadShelf(system, again = false) {
  if (system === shelf.system && !again) return;
  shelf.system = system;
  attempt(async () => {
    shelf.names = await call("kept_names", system);
  });
}

/** For an `Adder`. @param {string} kind */
export const onTheShelf = (kind) => (shelf.names[kind] ?? []).map(({ id, name }) => [id, name]);

/**
 * The conditions that it needs go to `learn`.
 * @param {ReturnType<Sheet>} sheet
 * @param {string} id
 */
export async function borrow({ rules, learn }, id) {
  const { form, conditions } = await call("borrow", id, rules.edition);
  learn(conditions.filter((/** @type {Named} */ { name }) => rules.conditions.every((own) => own.name !== name)));
  return form;
}

/** Keeps a creature, an ability, an item or a condition. With `bare`, it is only an icon. */
export const Keep = component({
  props: { kind: String, form: Object, name: String, bare: Boolean },
  emits: ["kept"],
  /**
   * @param {{kind: string, form: object}} props
   * @param {{emit: (event: string, mark: string) => void}} context
   */
  setup(props, { emit }) {
    const sheet = /** @type {Sheet} */ (inject("sheet"));
    const kept = ref("");
    const written = () => JSON.stringify({ ...props.form, $kept: undefined });
    const keep = () =>
      attempt(async () => {
        const { rules } = sheet();
        emit("kept", await call("keep", props.kind, props.form, rules));
        kept.value = written();
        loadShelf(rules.system, true);
      });
    return { keep, isKept: () => kept.value === written() };
  },
  template: `
    <Tool v-if="bare" :icon="isKept() ? 'bookmark_added' : 'bookmark_add'" :label="t(isKept() ? 'builder.kept' : 'builder.keep_named', { name })" @click="keep" />
    <button v-else type="button" class="quiet" @click="keep">
      <Icon :of="isKept() ? 'bookmark_added' : 'bookmark_add'" />{{ t(isKept() ? "builder.kept" : "builder.keep") }}</button>`,
});

/** A heading, a search field, and in its slot whatever `find` gives. With nothing to find, it is unseen. */
export const Finder = component({
  props: ["title", "find"],
  /** @param {{find: (text: string) => Promise<unknown[]>}} props */
  setup(props) {
    const text = ref("");
    const list = reactive({ found: /** @type {unknown[]} */ ([]), any: false });
    async function search(/** @type {string} */ typed) {
      const found = await attempt(() => props.find(typed));
      if (found && typed === text.value) Object.assign(list, { found, any: list.any || found.length > 0 });
    }
    watch(text, search, { immediate: true });
    return { text, list };
  },
  template: `
    <section v-if="list.any" class="stack tight finder" :aria-label="title">
      <div class="strip"><h2>{{ title }}</h2>
        <input class="end" type="search" v-model="text" :aria-label="t('builder.search')" :placeholder="t('builder.search')"></div>
      <slot :found="list.found" /><small v-if="!list.found.length">{{ t("builder.nothing_found") }}</small></section>`,
});
