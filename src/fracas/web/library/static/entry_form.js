// The form of a creature, an ability, an item or a condition that is in the library.
import { computed, nextTick, onUnmounted, provide, reactive, watch } from "vue";
import { Block, showFault, Verdict } from "/assets/builder/form.js";
import { loadShelf } from "/assets/builder/library.js";
import { Sentence } from "/assets/builder/powers.js";
import { attempt, call, component, copy } from "/assets/builder/remote.js";

/** @typedef {{name: string}} Named */
/** @typedef {{kind: string, form: Named, rules: {system: string, conditions: Named[]}}} Entry */
/** @typedef {{creature: string, condition: string, models: Record<string, {key: string, model: string}[]>}} Forms */
/** @typedef {Record<string, Record<string, object>>} Said */

const PAUSE = 250; // milliseconds without a change
const PLACEMENT = [
  "count",
  "at",
  "facing",
  "initiative",
  "surprised",
  "hidden",
  "unaware",
  "wave",
  "current_hp",
  "dead",
];
/** @type {Record<string, string>} */
const UNDER = { ability: "abilities", item: "items" };

/**
 * Its fields, and where the server's check puts it in a draft.
 * @param {Entry} entry
 * @param {Forms} forms
 */
function layout({ kind, rules }, { creature, condition, models }) {
  if (kind === "creature") return { fields: models[creature], path: ["combatants", 0], without: PLACEMENT };
  if (kind === "condition") return { fields: models[condition], path: ["conditions", rules.conditions.length] };
  const holder = models[creature].find(({ key }) => key === UNDER[kind]);
  return { fields: models[holder?.model ?? creature], path: ["combatants", 0, UNDER[kind], 0] };
}

export const EntryForm = component({
  components: { Block, Sentence, Verdict },
  props: ["opened", "forms"],
  emits: ["close"],
  /**
   * @param {{opened: Entry, forms: Forms}} props
   * @param {{emit: (event: string) => void}} context
   */
  setup({ opened, forms }, { emit }) {
    const entry = reactive(/** @type {Entry} */ (copy(opened)));
    const checked = reactive({ problems: [], cast: [], said: /** @type {Said | undefined} */ (undefined) });
    const dialog = reactive({ problem: "", leaving: false });
    let timer = 0;

    const check = () => attempt(async () => Object.assign(checked, await call("check_entry", entry)), dialog);
    function changed() {
      dialog.leaving = false;
      clearTimeout(timer);
      timer = setTimeout(check, PAUSE);
    }
    /** Escape is also how a list of proposals is closed, so a first one must not lose the form.
     * @param {Event} [event] */
    function leave(event) {
      if (dialog.leaving || JSON.stringify(entry) === JSON.stringify(opened)) return emit("close");
      event?.preventDefault();
      dialog.leaving = true;
    }
    async function save() {
      await check();
      await nextTick();
      if (checked.problems.length) return showFault(document.querySelector("dialog.drawer"));
      await attempt(() => call("save_entry", entry).then(() => emit("close")), dialog);
    }

    provide("sheet", () => ({
      forms,
      problems: checked.problems,
      said: checked.said,
      conditions: entry.rules.conditions.map(({ name }) => name),
      rules: entry.rules,
      learn: (/** @type {Named[]} */ conditions) => entry.rules.conditions.push(...conditions),
    }));
    watch(entry, changed);
    onUnmounted(() => clearTimeout(timer));
    loadShelf(entry.rules.system, true);
    if (entry.form.name) check();
    const said = computed(
      () => checked.said?.[entry.kind === "condition" ? "conditions" : "creature"][entry.form.name],
    );
    return { entry, checked, dialog, said, leave, save, block: computed(() => layout(entry, forms)) };
  },
  template: `
    <Modal class="drawer" :title="entry.form.name || t('library.kind.' + entry.kind)" @cancel="leave" @close="leave">
      <Sentence v-if="entry.kind !== 'creature'" :said="said" />
      <Block v-bind="block" :block="entry.form" />
      <template #footer><button class="quiet" @click="$emit('close')">{{ t("library.cancel") }}</button>
        <Fault v-if="dialog.problem || dialog.leaving" :text="dialog.problem || t('library.unsaved')" />
        <Verdict v-else :faults="checked.problems.length" :hp="entry.kind === 'creature' && checked.cast[0]" />
        <button class="primary" @click="save">{{ t("library.save") }}</button></template></Modal>`,
});
