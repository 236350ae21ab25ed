// A block of keys as a form, drawn from the fields that the server derives from the game's schema.
// An ancestor provides `sheet()`: the game's forms, the faults, and the user's own conditions.
import { nextTick } from "vue";
import { entryOf, isPick, kept, nameOn } from "./content.js";
import { borrow, Keep, onTheShelf } from "./library.js";
import { Answers, Summoned, Tiers } from "./nested.js";
import { Enforced, Picked } from "./picked.js";
import { Picture } from "./picture.js";
import { Costs, fieldsOf, saidOf, Sentence } from "./powers.js";
import { attempt, call, component, t } from "./remote.js";

const YAML = "$yaml";
const WIDE = ["scores", "words", "costs", "blocks", "block", "summoned", "tiers", "answers", "prose", "yaml"]; // in their order on a form
const KEPT_AS = { abilities: "ability", items: "item" };
const FEW_SCORES = 8;
let ids = 0;

export const startsWith = (path, start) => start.every((step, n) => path[n] === step);
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const kindOf = (field, value) => (value?.[YAML] === undefined ? field.kind : "yaml");

const common = {
  inject: ["sheet"],
  methods: {
    isPick,
    nameOn,
    faultsUnder(path) {
      return this.sheet().problems.filter((each) => startsWith(each.path, path));
    },
    said: (faults) => faults.map((each) => sentence(each.text)).join("\n"),
    /** For a `Sentence`. */
    told(path, name) {
      const outermost = path[0] === "conditions" ? path.length === 2 : path.length === 4 && path[2] !== "weapons";
      return { said: saidOf(this.sheet(), path, name), fault: outermost ? this.said(this.faultsUnder(path).slice(0, 1)) : "" };
    },
  },
};

/** Brings the first fault of a dialog's form into sight, unfolding the blocks that hold it. */
export async function showFault(dialog) {
  let folded;
  while (!dialog.querySelector(".body .fault") && (folded = dialog.querySelector('.faulty > .head > [aria-expanded="false"]'))) {
    folded.click();
    await nextTick();
  }
  const fault = dialog.querySelector(".body .fault");
  fault?.scrollIntoView({ block: "center" });
  fault?.parentElement.querySelector("input, select, textarea")?.focus({ preventScroll: true });
}

/** For a form's footer: how many faults it has, or else the HP that it comes to. */
export const Verdict = component({
  props: ["faults", "hp"],
  methods: { showFault },
  template: `
    <span role="status" class="soft">
      <button v-if="faults" type="button" class="quiet warn" @click="showFault($el.closest('dialog'))">
        <Icon of="error_outline" />{{ t("builder.faults", { count: faults }) }}</button>
      <template v-else-if="hp">{{ t("builder.roster.hp", { hp }) }}</template></span>`,
});

/** A list to pick from, which goes back to its title once something is picked. */
export const Adder = component({
  props: ["label", "options"],
  emits: ["add"],
  data: () => ({ browsing: false }),
  computed: {
    /** An option's third item is its heading, if it has one. */
    groups() {
      const headings = [...new Set(this.options.map(([, , heading]) => heading))];
      return headings.map((heading) => [heading, this.options.filter((each) => each[2] === heading)]);
    },
  },
  methods: {
    // Arrow keys change a closed list at each step, so a choice made with them waits for Enter.
    key(event) {
      this.browsing = !["Enter", "Tab", " "].includes(event.key);
      setTimeout(() => (this.browsing = false));
      if (event.key === "Enter" && event.target.selectedIndex > 0) {
        event.preventDefault();
        this.pick(event);
      }
    },
    pick({ target }) {
      if (this.browsing || target.selectedIndex < 1) return;
      const [value] = this.options[target.selectedIndex - 1];
      target.selectedIndex = 0;
      this.$emit("add", value);
    },
  },
  template: `
    <select v-if="options.length" class="adder" :aria-label="label" @change="pick" @keydown="key"
        @blur="$event.target.selectedIndex = 0">
      <option>+ {{ label }}</option>
      <template v-for="[heading, listed] in groups">
        <optgroup v-if="heading" :label="heading"><option v-for="[, name] in listed">{{ name }}</option></optgroup>
        <option v-else v-for="[, name] in listed">{{ name }}</option></template></select>`,
});

const Scores = component({
  components: { Adder },
  props: ["field", "value"],
  emits: ["set"],
  data: () => ({ added: [] }),
  computed: {
    shown() {
      const { options, usual } = this.field;
      const always = usual && options.length <= FEW_SCORES ? options.map(([id]) => id) : [];
      return [...new Set([...always, ...this.added, ...Object.keys(this.value ?? {})])];
    },
  },
  methods: {
    name(id) {
      return this.field.options.find(([each]) => each === id)?.[1] ?? id;
    },
    set(id, typed) {
      this.added = this.shown;
      const scores = { ...this.value, [id]: typed };
      if (!typed.trim()) delete scores[id];
      this.$emit("set", Object.keys(scores).length ? scores : "");
    },
    invent({ target }) {
      if (target.value.trim()) this.added = [...this.shown, target.value.trim()];
      target.value = "";
    },
  },
  template: `
    <div class="scores">
      <label v-for="id in shown" :key="id"><span :title="name(id)">{{ name(id) }}</span>
        <input :value="value?.[id]" @input="set(id, $event.target.value)"></label>
      <Adder :label="field.label" :options="field.options.filter(([id]) => !shown.includes(id))" @add="added = [...shown, $event]" />
      <input v-if="field.invented" class="adder" :aria-label="t('builder.form.invent')"
        :placeholder="'+ ' + t('builder.form.invent')" @change="invent">
    </div>`,
});

export const Blocks = component({
  mixins: [common],
  components: { Adder, Enforced, Keep, Picked, Sentence },
  props: ["field", "value", "path"],
  emits: ["set"],
  data: () => ({ opened: null }),
  computed: {
    fields() {
      return fieldsOf(this.sheet(), this.field);
    },
    /** What the library calls these blocks, if it keeps such. */
    keptAs() {
      if (this.path[0] === "conditions") return this.path.length === 1 && "condition";
      return this.path.length === 3 && KEPT_AS[this.field.key];
    },
  },
  methods: {
    onTheShelf,
    borrowKept(id) {
      attempt(async () => {
        const form = await borrow(this.sheet(), id);
        await this.$nextTick(); // a condition may have brought others into this very list
        this.append(form);
      });
    },
    shown(block, key) {
      const options = this.fields.find((field) => field.key === key)?.options;
      return options?.find(([id]) => id === block[key])?.[1] ?? block[key];
    },
    gist(block) {
      if (isPick(block)) return entryOf(block.base)?.cost;
      const keys = Object.keys(block).filter((key) => !["name", "text", "condition", this.modified(block) && "to"].includes(key));
      return keys.slice(0, 4).map((key) => {
        const [said, field] = [this.shown(block, key), this.fields.find((each) => each.key === key)];
        if (field?.kind === "words") return said.map((word) => field.options?.find(([id]) => id === word)?.[1] ?? word).join(", ");
        if (typeof said !== "string") return field?.label;
        return field?.kind === "choice" ? said : `${field?.label} ${said}`;
      }).join(" · ");
    },
    append(block) {
      this.$emit("set", [...(this.value ?? []), block]);
    },
    modified(block) {
      return this.field.key === "modifiers" ? this.shown(block, "to") : "";
    },
    title(block, n) {
      return nameOn(block) || this.shown(block, "condition") || this.modified(block) || t("builder.form.numbered", { number: n + 1 });
    },
    async create() {
      this.opened = this.value?.length ?? 0;
      this.append(this.fields.some((field) => field.key === "name" && field.needed) ? { name: "" } : {});
      await this.$nextTick();
      const form = this.$el.querySelector(":scope > .entry > .form");
      form.scrollIntoView({ block: "nearest" });
      form.querySelector("input, select, button").focus();
    },
    borrow(base) {
      attempt(async () => this.append(await call("unfold", this.sheet().forms.system, { base }, this.field.key, this.sheet().forms.edition)));
    },
    remove(index) {
      this.opened = null;
      this.$emit("set", this.value.filter((_, n) => n !== index));
    },
  },
  template: `
    <div class="blocks">
      <div v-for="(block, n) in value" class="entry" :class="{ faulty: faultsUnder([...path, n]).length }">
        <div class="head">
          <button type="button" class="row-button" :aria-expanded="opened === n" @click="opened = opened === n ? null : n">
            <Icon :of="opened === n ? 'expand_more' : 'chevron_right'" />
            <b>{{ title(block, n) }}</b><small>{{ opened === n ? '' : told([...path, n], nameOn(block)).said?.description ?? gist(block) }}</small>
            <Enforced v-if="isPick(block) && told([...path, n], nameOn(block)).said" :level="told([...path, n], nameOn(block)).said.enforced" />
            <span v-if="faultsUnder([...path, n]).length" class="warn">{{ t("builder.form.to_fix") }}</span></button>
          <Keep v-if="keptAs && block.name && !isPick(block) && !faultsUnder([...path, n]).length" bare :kind="keptAs" :form="block" :name="block.name" />
          <Tool icon="delete_outline" :label="t('builder.remove', { name: title(block, n) })" @click="remove(n)" />
        </div>
        <Sentence v-if="opened === n" v-bind="told([...path, n], nameOn(block))" />
        <Picked v-if="opened === n && isPick(block)" :key="block.base" :fields="fields" :block="block" :path="[...path, n]" />
        <Block v-else-if="opened === n" :fields="fields" :block="block" :path="[...path, n]" />
      </div>
      <div class="adders">
        <button type="button" class="adder" :aria-label="t('builder.form.new_in', { list: field.label })" @click="create">
          + {{ t("builder.form.new") }}</button>
        <Adder :label="t('builder.form.ready')" :options="field.ready.map((name) => [name, name])" @add="borrow" />
        <Adder v-if="keptAs" :label="t('builder.from_library')" :options="onTheShelf(keptAs)" @add="borrowKept" />
      </div>
    </div>`,
});

export const Field = component({
  mixins: [common],
  components: { Adder, Answers, Blocks, Costs, Picked, Picture, Scores, Sentence, Summoned, Tiers },
  props: ["field", "block", "path"],
  data: () => ({ id: `field-${++ids}`, YAML }),
  computed: {
    value() {
      return this.block[this.field.key];
    },
    here() {
      return [...this.path, this.field.key];
    },
    kind() {
      return kindOf(this.field, this.value);
    },
    wide() {
      return WIDE.includes(this.kind);
    },
    ownConditions() {
      const { conditions, content } = this.sheet();
      return [...new Set([...conditions, ...((content && kept.listing?.states) || [])])];
    },
    options() {
      const own = ["condition", "clears", "immunities", "has", "consumes"].includes(this.field.key) ? this.ownConditions : [];
      return [...(this.field.options ?? []), ...own.map((name) => [name, name])];
    },
    inner() {
      return fieldsOf(this.sheet(), this.field);
    },
    fault() {
      if (this.kind === "block" && typeof this.value === "object") return ""; // the block says it
      const depth = this.here.length;
      const nested = ["blocks", "summoned", "tiers"].includes(this.kind) && typeof this.value === "object";
      return this.said(this.faultsUnder(this.here).filter((each) => !nested || each.path.length === depth));
    },
    control() {
      const described = this.fault ? `${this.id}-fault` : this.field.help ? `${this.id}-help` : null;
      return { id: this.id, "aria-invalid": Boolean(this.fault), "aria-describedby": described };
    },
  },
  methods: {
    set(value) {
      const blank = value === "" || value === null || value.length === 0;
      if (blank && !(this.field.key === "name" && this.field.needed)) delete this.block[this.field.key];
      else this.block[this.field.key] = value;
    },
    name(value) {
      return this.options.find(([id]) => id === value)?.[1] ?? value;
    },
    meant(typed) {
      return this.options.find(([, name]) => name === typed)?.[0] ?? typed;
    },
    addWord(word) {
      if (word && !this.value?.includes(word)) this.set([...(this.value ?? []), word]);
    },
  },
  template: `
    <div class="field" :class="{ wide }" :data-kind="kind" :data-key="field.key" :role="wide ? 'group' : null"
        :aria-label="wide ? field.label : null">
      <label v-if="kind === 'flag'" class="tick">
        <input v-bind="control" type="checkbox" :checked="value" @change="set($event.target.checked || '')">{{ field.label }}</label>
      <h2 v-else-if="['scores', 'blocks', 'block', 'tiers'].includes(kind)">{{ field.label }}</h2>
      <label v-else :for="id" :title="field.label">{{ field.label }}</label>
      <small v-if="field.help && wide" :id="id + '-help'">{{ field.help }}</small>

      <Sentence v-if="kind === 'block' && value" :said="told(here, nameOn(value) ?? field.label).said" />
      <Scores v-if="kind === 'scores'" :field="field" :value="value" @set="set" />
      <Blocks v-else-if="kind === 'blocks'" :field="field" :value="value" :path="here" @set="set" />
      <Costs v-else-if="kind === 'costs'" :field="field" :value="value" :options="options" :control="control" @set="set" />
      <div v-else-if="kind === 'block' && value" class="entry single">
        <Picked v-if="isPick(value)" :key="value.base" :fields="inner" :block="value" :path="here" />
        <Block v-else :fields="inner" :block="value" :path="here" />
        <Tool icon="delete_outline" :label="t('builder.remove', { name: field.label })" @click="set('')" /></div>
      <div v-else-if="kind === 'block'"><button type="button" class="adder" @click="set({})">+ {{ field.label }}</button></div>
      <Summoned v-else-if="kind === 'summoned'" :field="field" :value="value" :path="here" :control="control" @set="set" />
      <Picture v-else-if="kind === 'picture'" :label="field.label" :value="value" :control="control" @set="set" />
      <Tiers v-else-if="kind === 'tiers'" :field="field" :value="value" :path="here" @set="set" />
      <Answers v-else-if="kind === 'answers'" :field="field" :value="value" :control="control" @set="set" />
      <div v-else-if="kind === 'words'" class="adders">
        <button v-for="word in value" type="button" class="chip" :aria-label="t('builder.remove', { name: name(word) })"
          @click="set(value.filter((each) => each !== word))">{{ name(word) }}<Icon of="close" /></button>
        <input v-if="field.open" v-bind="control" class="adder" :list="id + '-words'" :placeholder="'+ ' + t('builder.form.add')"
          @change="addWord(meant($event.target.value.trim())); $event.target.value = ''">
        <Adder v-else v-bind="control" :label="t('builder.form.add')" :options="options" @add="addWord" /></div>
      <select v-else-if="kind === 'choice' && !field.open" v-bind="control"
          @change="set(options[$event.target.selectedIndex - 1]?.[0] ?? '')">
        <option :selected="value === undefined">{{ field.hint ? t("builder.form.usual", { value: field.hint }) : "—" }}</option>
        <option v-for="[each, said] in options" :selected="each === value">{{ said }}</option></select>
      <input v-else-if="kind === 'choice'" v-bind="control" :list="id + '-words'" :value="name(value)"
        :placeholder="field.hint" @input="set(meant($event.target.value))">
      <textarea v-else-if="kind === 'yaml'" v-bind="control" rows="4" spellcheck="false" :placeholder="field.hint"
        :value="value?.[YAML]" @input="set($event.target.value.trim() && { [YAML]: $event.target.value })"></textarea>
      <textarea v-else-if="kind === 'prose'" v-bind="control" rows="2" :value="value" @input="set($event.target.value)"></textarea>
      <input v-else-if="kind !== 'flag'" v-bind="control" :value="value" :placeholder="field.hint" autocomplete="off"
        @input="set($event.target.value)">
      <datalist v-if="field.open && options.length" :id="id + '-words'"><option v-for="[, said] in options" :value="said" /></datalist>
      <small v-if="field.help && !wide" :id="id + '-help'" class="tip">{{ field.help }}</small>
      <Fault :id="id + '-fault'" :text="fault" />
    </div>`,
});

/** The usual keys and those that have a value or a fault are in sight; the others can be added. */
export const Block = component({
  mixins: [common],
  components: { Adder, Field },
  props: { fields: Array, block: Object, path: Array, without: { default: () => [] } },
  data: () => ({ seen: new Set() }),
  computed: {
    offered() {
      return this.fields.filter((field) => !this.without.includes(field.key));
    },
    shown() {
      const faulty = this.faultsUnder(this.path).map((each) => each.path[this.path.length]);
      const needed = [...faulty, this.block.tiers && "level"];
      const wanted = ({ key, usual }) => usual || key in this.block || this.seen.has(key) || needed.includes(key);
      const fields = this.offered.filter(wanted);
      const leads = ({ key, kind }) => kind === "summoned" || (kind === "words" && ["who", "event"].includes(key) && this.offered[0].key === key);
      const rank = (field) => (leads(field) ? -2 : WIDE.indexOf(field.kind)); // who comes, then how many
      return fields.sort((a, b) => rank(a) - rank(b));
    },
    others() {
      const meaningful = ({ goes_with }) => !goes_with?.length || this.shown.some(({ key }) => goes_with.includes(key));
      const fields = this.offered.filter((field) => !this.shown.includes(field) && meaningful(field));
      const rank = ({ heading }) => this.sheet().forms.headings.indexOf(heading);
      fields.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label));
      return fields.map(({ key, label, heading }) => [key, label, heading && t(`builder.heading.${heading}`)]);
    },
    fault() {
      const owned = (each) => this.offered.some(({ key }) => key === each.path[this.path.length]);
      return this.said(this.faultsUnder(this.path).filter((each) => !owned(each)));
    },
  },
  watch: {
    // A field that is emptied stays under the fingers.
    shown: { immediate: true, handler(fields) { fields.forEach(({ key }) => this.seen.add(key)); } },
  },
  methods: {
    async add(key) {
      const { kind, heading } = this.offered.find((field) => field.key === key);
      if ((heading || this.path.includes("if")) && kind === "block") this.block[key] = {};
      if (heading && kind === "flag") this.block[key] = true;
      this.seen.add(key);
      await this.$nextTick();
      this.$el.querySelector(`:scope > [data-key="${key}"] :is(input, select, textarea, button)`)?.focus();
    },
  },
  template: `
    <div class="form">
      <Fault class="wide" :text="fault" />
      <Field v-for="field in shown" :key="field.key" :field="field" :block="block" :path="path" />
      <div v-if="others.length" class="wide"><Adder :label="t('builder.form.more')" :options="others" @add="add" /></div>
    </div>`,
});

Picture.components.Adder = Adder;
for (const holder of [Field, Blocks, Picked, Summoned, Tiers]) holder.components.Block = Block;
