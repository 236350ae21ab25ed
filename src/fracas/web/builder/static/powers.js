// The parts of an ability's form: the sentence that it comes to, and what it consumes.
import { component } from "./remote.js";

/** @typedef {{description: string, enforced: string}} Said */
/** @typedef {{key: string, usual: boolean, needed: boolean}} Field */
/** @typedef {{model: string, in_sight?: string[], without?: string[], nameless?: boolean}} Holder */
/** @typedef {{forms: {models: Record<string, Field[]>}, said?: Record<string, Record<string, Said>>}} Sheet */

const TOLD = ["abilities", "items", "traits", "weapons", "totem"];

/**
 * The fields of the block that a key holds. One that is inside another shows fewer.
 * @param {Sheet} sheet
 * @param {Holder} holder
 */
export function fieldsOf(sheet, { model, in_sight, without = [], nameless }) {
  return sheet.forms.models[model]
    .filter(({ key }) => !without.includes(key))
    .map((field) => ({
      ...field,
      usual: in_sight?.includes(field.key) ?? field.usual,
      needed: field.needed && !(nameless && field.key === "name"),
    }));
}

/**
 * What the block at that path does, if it is a condition or one of a creature's own.
 * @param {Sheet} sheet
 * @param {(string | number)[]} path
 * @param {string} name
 */
export function saidOf(sheet, path, name) {
  if (path[0] === "conditions") return path.length === 2 ? sheet.said?.conditions[name] : undefined;
  const own = TOLD.includes(String(path[2])) && path.slice(3).every((step) => typeof step === "number");
  return own ? sheet.said?.creature[name] : undefined;
}

/** It stays in sight while the form scrolls. A fault, which may be out of sight, takes its place. */
export const Sentence = component({
  props: ["said", "fault"],
  template: `
    <p v-if="fault || said" class="sentence" :class="{ warn: fault }" aria-live="polite">
      <span v-if="!fault && said.enforced !== 'full'" class="chip">{{ t("builder.enforced." + said.enforced) }}</span>
      {{ fault || said.description }}</p>`,
});

/** `consumes`: how much of each stack, resource or summons, by name. */
export const Costs = component({
  props: ["field", "value", "options", "control"],
  emits: ["set"],
  methods: {
    /**
     * @this {{options: string[][]}}
     * @param {string} id
     */
    name(id) {
      return this.options.find(([each]) => each === id)?.[1] ?? id;
    },
    /**
     * With no amount, it is taken off the list.
     * @this {{value?: Record<string, string>, $emit: (event: string, value: unknown) => void}}
     * @param {string} id
     * @param {string | null} amount
     */
    set(id, amount) {
      const costs = Object.entries({ ...this.value, [id]: amount }).filter(([, each]) => each !== null);
      this.$emit("set", costs.length ? Object.fromEntries(costs) : "");
    },
    /**
     * @this {{options: string[][], value?: Record<string, string>, set: (id: string, amount: string) => void}}
     * @param {HTMLInputElement} input
     */
    add(input) {
      const typed = input.value.trim();
      const id = this.options.find(([, name]) => name === typed)?.[0] ?? typed;
      if (id) this.set(id, this.value?.[id] ?? "1");
      input.value = "";
    },
  },
  template: `
    <div class="adders costs">
      <span v-for="(amount, id) in value" :key="id" class="strip">
        <label class="inline">{{ name(id) }}<input :value="amount" @input="set(id, $event.target.value)"></label>
        <Tool icon="close" :label="t('builder.remove', { name: name(id) })" @click="set(id, null)" /></span>
      <input v-bind="control" class="adder" :list="control.id + '-words'" :placeholder="'+ ' + t('builder.form.add')"
        @change="add($event.target)">
    </div>`,
});
