// Controls for the keys whose value has a shape of its own. `form.js` gives them its `Block`.
import { attempt, call, component } from "./remote.js";

const SOME = "some";
const EACH = "each";

/** `react`: one answer for all, the only reactions to use, or an answer for each. */
export const Answers = component({
  props: ["field", "value", "control"],
  emits: ["set"],
  data: () => ({ SOME, EACH, picked: "" }),
  computed: {
    mode() {
      if (typeof this.value === "object") return Array.isArray(this.value) ? SOME : EACH;
      return this.value ?? this.picked;
    },
    reactions() {
      const given = Array.isArray(this.value) ? this.value : this.mode === EACH ? Object.keys(this.value ?? {}) : [];
      const unlisted = given.filter((id) => !this.field.reactions.some(([each]) => each === id));
      return [...this.field.reactions, ...unlisted.map((id) => [id, id])];
    },
  },
  methods: {
    choose(mode) {
      this.picked = [SOME, EACH].includes(mode) ? mode : "";
      this.$emit("set", this.picked ? "" : mode);
    },
    tick(id, on) {
      const others = (this.value ?? []).filter((each) => each !== id);
      this.picked = SOME;
      this.$emit("set", on ? [...others, id] : others);
    },
    answer(id, answer) {
      const answers = Object.entries({ ...this.value, [id]: answer }).filter(([, each]) => each);
      this.picked = EACH;
      this.$emit("set", answers.length ? Object.fromEntries(answers) : "");
    },
  },
  template: `
    <div class="form">
      <div class="field double"><select v-bind="control" :value="mode" @change="choose($event.target.value)">
        <option value="">{{ t("builder.form.usual", { value: field.hint }) }}</option>
        <option v-for="[id, name] in field.options" :value="id">{{ name }}</option>
        <option :value="SOME">{{ t("builder.form.only_some") }}</option>
        <option :value="EACH">{{ t("builder.form.each_its_own") }}</option></select></div>
      <div v-if="mode === SOME" class="strip wide options"><label v-for="[id, name] in reactions" class="tick">
        <input type="checkbox" :checked="value?.includes(id)" @change="tick(id, $event.target.checked)">{{ name }}</label></div>
      <div v-else-if="mode === EACH" class="form wide"><label v-for="[id, name] in reactions" class="field"><small>{{ name }}</small>
        <select :value="value?.[id] ?? ''" @change="answer(id, $event.target.value)"><option value="">—</option>
          <option v-for="[each, said] in field.options" :value="each">{{ said }}</option></select></label></div>
    </div>`,
});

/** `tiers`: for each level, the keys of the ability that change. */
export const Tiers = component({
  inject: ["sheet"],
  props: ["field", "value", "path"],
  emits: ["set"],
  computed: {
    fields() {
      const fields = this.sheet().forms.models[this.field.model].filter(({ key }) => !this.field.without.includes(key));
      return fields.map((field) => ({ ...field, usual: ["damage", "heal"].includes(field.key) }));
    },
  },
  methods: {
    add() {
      const last = Math.max(1, ...Object.keys(this.value ?? {}).map(Number).filter(Boolean));
      this.$emit("set", { ...this.value, [last + 1]: {} });
    },
    less(level) {
      return Object.fromEntries(Object.entries(this.value).filter(([each]) => each !== level));
    },
    remove(level) {
      this.$emit("set", Object.keys(this.value).length > 1 ? this.less(level) : "");
    },
    move(level, input) {
      if (input.value in this.value || !input.validity.valid) input.value = level;
      else this.$emit("set", { ...this.less(level), [input.value]: this.value[level] });
    },
  },
  template: `
    <div class="blocks">
      <div v-for="(keys, level) in value" :key="level" class="entry tier">
        <div class="head">
          <label class="inline">{{ t("builder.form.from_level") }}
            <input type="number" min="1" required :value="level" @change="move(level, $event.target)"></label>
          <Tool icon="delete_outline" :label="t('builder.form.remove_tier', { level })" @click="remove(level)" /></div>
        <Block :fields="fields" :block="keys" :path="[...path, level]" />
      </div>
      <div class="adders"><button type="button" class="adder" :aria-label="t('builder.form.new_in', { list: field.label })" @click="add">
        + {{ t("builder.form.new") }}</button></div>
    </div>`,
});

/** A summoned creature: a ready-made one by its name, or a whole sheet. */
export const Summoned = component({
  inject: ["sheet"],
  props: ["field", "value", "path", "control"],
  emits: ["set"],
  computed: {
    fields() {
      const { models, creature } = this.sheet().forms;
      return models[creature].filter(({ key }) => !this.field.without.includes(key));
    },
    names() {
      return [...new Set([...this.field.options.map(([name]) => name), this.value].filter(Boolean))];
    },
  },
  methods: {
    writeOut() {
      attempt(async () => {
        const sheet = this.value ? await call("unfold", this.sheet().forms.system, { base: this.value }, "", this.sheet().forms.edition) : { name: "" };
        this.$emit("set", Object.fromEntries(Object.entries(sheet).filter(([key]) => !this.field.without.includes(key))));
      });
    },
  },
  template: `
    <div v-if="typeof value === 'object'" class="entry single">
      <Block :fields="fields" :block="value" :path="path" />
      <Tool icon="delete_outline" :label="t('builder.remove', { name: value.name || field.label })" @click="$emit('set', '')" /></div>
    <div v-else class="adders">
      <select v-bind="control" :value="value ?? ''" @change="$emit('set', $event.target.value)">
        <option value="">—</option><option v-for="name in names" :value="name">{{ name }}</option></select>
      <button type="button" class="adder" @click="writeOut">{{ t(value ? "builder.form.change_sheet" : "builder.form.own_sheet") }}</button></div>`,
});
