// What can be done between fights: the game's own commands as forms, its questions, and the story.
import { Adder } from "/assets/builder/form.js";
import { attempt, call, component } from "/assets/builder/remote.js";
import { refresh, state } from "./store.js";

/** One part of a command. `values[name]` is its text, or a list of them. */
const Part = component({
  components: { Adder },
  props: ["field", "values"],
  computed: {
    options() {
      const creatures = ["target", "other", "targets"].includes(this.field.kind);
      return creatures ? state.party.heroes.map(({ name }) => [name, name]) : this.field.options;
    },
    everyone() {
      return this.field.kind === "targets" && !this.field.needed && !this.field.marker;
    },
  },
  methods: {
    nameOf(id) {
      return this.options.find(([each]) => each === id)[1];
    },
  },
  created() {
    const { kind, name, needed } = this.field;
    const first = needed && this.options.length ? this.options[0][0] : "";
    this.values[name] = kind === "targets" || kind === "terms" ? [] : first;
  },
  template: `
    <div v-if="field.kind === 'targets'" class="field wide" role="group" :aria-label="field.label">
      <small>{{ everyone ? t("campaign.camp.everyone") : field.label }}</small>
      <div class="strip"><label v-for="[id] in options" class="tick"><input type="checkbox" :value="id" v-model="values[field.name]">{{ id }}</label></div></div>
    <div v-else-if="field.kind === 'terms'" class="field wide" role="group" :aria-label="field.label"><small>{{ field.label }}</small>
      <div class="adders">
        <button v-for="(id, n) in values[field.name]" type="button" class="chip" :aria-label="t('builder.remove', { name: nameOf(id) })"
          @click="values[field.name].splice(n, 1)">{{ nameOf(id) }}<Icon of="close" /></button>
        <Adder :label="t('builder.form.add')" :options="options" @add="values[field.name].push($event)" /></div></div>
    <label v-else-if="field.kind === 'flag'" class="tick wide"><input type="checkbox" v-model="values[field.name]">{{ field.label }}</label>
    <label v-else class="field"><small>{{ field.label }}</small>
      <select v-if="options.length" v-model="values[field.name]">
        <option v-if="!field.needed" value="">—</option><option v-for="[id, name] in options" :value="id">{{ name }}</option></select>
      <input v-else-if="field.kind === 'number'" type="number" :min="field.low" :max="field.high" :required="field.needed" v-model="values[field.name]">
      <template v-else><input :required="field.needed" :list="'proposed-' + field.name" autocomplete="off" v-model="values[field.name]">
        <datalist :id="'proposed-' + field.name"><option v-for="each in field.proposed" :value="each" /></datalist></template>
    </label>`,
});

function spelled({ kind, marker }, value) {
  if (value === "" || value === false || value.length === 0) return "";
  if (kind === "flag") return marker;
  return `${marker} ${Array.isArray(value) ? value.join(kind === "terms" ? " + " : ", ") : value}`;
}

const Command = component({
  components: { Part },
  props: ["command"],
  emits: ["line"],
  data() {
    return { values: {}, actor: Object.keys(this.command.actors ?? {})[0], line: this.command.lines?.[0] };
  },
  computed: {
    fields() {
      return this.command.actors?.[this.actor] ?? this.command.fields;
    },
  },
  methods: {
    submit() {
      const parts = this.fields.map((field) => spelled(field, this.values[field.name]));
      this.$emit("line", this.line ?? [this.actor && `${this.actor}:`, this.command.action, ...parts].filter(Boolean).join(" "));
    },
  },
  template: `
    <form class="form command" :aria-label="command.verb" @submit.prevent="submit">
      <small v-if="command.help" class="wide">{{ command.help }}</small>
      <label v-if="command.actors" class="field"><small>{{ t("campaign.camp.who") }}</small>
        <select v-model="actor"><option v-for="(_, name) in command.actors" :value="name">{{ name }}</option></select></label>
      <label v-if="command.lines" class="field wide"><small>{{ t("campaign.camp.which") }}</small>
        <select v-model="line" required><option v-for="each in command.lines" :value="each">{{ each }}</option></select></label>
      <Part v-for="field in fields" :key="field.kind === 'ability' ? actor : field.name" :field="field" :values="values" />
      <button class="wide">{{ t("campaign.camp.do") }}</button>
    </form>`,
});

export const Commands = component({
  components: { Command },
  data: () => ({ state, chosen: state.party.commands[0].action, problem: "", typed: "", sending: false }),
  computed: {
    party: () => state.party,
    own: () => state.party.commands.filter(({ aside }) => !aside),
    others: () => state.party.commands.filter(({ aside }) => aside),
    command() {
      return this.party.commands.find(({ action }) => action === this.chosen);
    },
    roll: () => state.party.heroes.map(({ name }) => name).join(),
  },
  watch: {
    chosen() {
      this.problem = "";
    },
  },
  methods: {
    async send(line) {
      if (this.sending) return;
      this.sending = true;
      await attempt(async () => (state.party = await call("do", this.party.id, line)), this);
      if (["undo", "redo"].includes(line)) await attempt(refresh); // it may be out again
      Object.assign(this, { sending: false, typed: "" });
    },
  },
  template: `
    <div class="stack">
      <section class="panel stack" :aria-label="t('campaign.camp.title')">
        <div class="strip"><h2>{{ t("campaign.camp.title") }}</h2>
          <Tool class="end" icon="undo" :label="t('builder.undo')" :disabled="!party.can_undo" @click="send('undo')" />
          <Tool icon="redo" :label="t('builder.redo')" :disabled="!party.can_redo" @click="send('redo')" /></div>
        <div v-if="party.question" class="stack question" role="alert"><b>{{ party.question.text }}</b>
          <form v-if="['number', 'dice'].includes(party.question.form)" class="strip"
              @submit.prevent="send((party.question.form === 'dice' ? 'dice ' : '') + typed)">
            <input v-model="typed" required :aria-label="party.question.text"><button>{{ t("campaign.camp.do") }}</button></form>
          <div class="strip"><button v-for="each in party.question.choices" @click="send(each.line)">{{ each.who }} {{ each.label }}</button></div></div>
        <template v-else>
          <div class="verbs">
            <button v-for="each in own" :aria-pressed="each === command" @click="chosen = each.action">{{ each.verb }}</button>
            <select :aria-label="t('campaign.camp.rulings')" :value="command?.aside ? chosen : ''" @change="chosen = $event.target.value">
              <option value="" disabled>{{ t("campaign.camp.rulings") }}</option>
              <option v-for="each in others" :value="each.action">{{ each.verb }}</option></select></div>
          <Command v-if="command" :key="chosen + roll" :command="command" @line="send" /></template>
        <Fault :text="problem" />
      </section>
      <section v-if="party.story.length" class="panel story" role="log" tabindex="0" :aria-label="t('campaign.camp.story')">
        <p v-for="lines in party.story">{{ lines.join(" ") }}</p></section>
    </div>`,
});
