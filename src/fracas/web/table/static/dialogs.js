// What opens from the top bar: dice, rules, the GM's other rulings, the odds from here, invitations.
import { Said } from "./explained.js";
import { Cards } from "./cards.js";
import { CHECKS, menuForm, open } from "./drafts.js";
import { Invite } from "./seats.js";
import { aboutOne } from "./sheet_controls.js";
import { ask, component, fight, screen, send, t } from "./store.js";

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const Dice = component({
  data: () => ({ expression: "1d20", result: "", ahead: "", openly: false }),
  computed: {
    checks: () => CHECKS.map(menuForm).filter(Boolean),
    /** Each hero is a seat; the GM's creatures make one more. */
    seats() {
      const own = fight.creatures.filter((who) => who.yours && who.status !== "dead");
      const seats = own.filter((who) => who.hero).map((who) => ({ label: who.name, creatures: [who] }));
      const others = own.filter((who) => !who.hero);
      return others.length ? [...seats, { label: t("dice.gm"), creatures: others }] : seats;
    },
  },
  methods: {
    open,
    async roll() {
      const told = await send(`roll ${this.expression}${this.openly ? " openly" : ""}`);
      this.result = told?.at(-1) ?? "";
      if (told && fight.question?.form === "dice") screen.dialog = "";
    },
    isReal: (seat) => seat.creatures.every((who) => who.real_dice),
    async switchDice(seat) {
      const real = !this.isReal(seat);
      const [first] = seat.creatures;
      await send(`${first.hero ? `${first.name}: react dice` : "gm_dice"} ${real ? "ask" : "never"}`);
    },
    async queue() {
      if (await send(`dice ${this.ahead}`)) this.ahead = "";
    },
  },
  template: `
    <form class="inline" @submit.prevent="roll">
      <input v-model="expression" required :autofocus="!screen.narrow" :aria-label="t('dice.expression')"><button class="primary">{{ t("dice.roll") }}</button></form>
    <div class="buttons quick"><button v-for="sides in [4, 6, 8, 10, 12, 20, 100]" @click="expression = '1d' + sides; roll()">d{{ sides }}</button></div>
    <label v-if="fight.gm" class="setting">{{ t("dice.openly") }}<input v-model="openly" type="checkbox"></label>
    <output class="rolled">{{ result }}</output>
    <h2 v-if="checks.length">{{ t("dice.checks", { name: fight.menu.actor }) }}</h2>
    <div class="buttons"><button v-for="form in checks" @click="open(form)">{{ form.verb }}</button></div>
    <h2>{{ t("dice.who") }}</h2>
    <label v-for="seat in seats" class="setting">{{ seat.label }}
      <input type="checkbox" :checked="isReal(seat)" @click.prevent="switchDice(seat)"></label>
    <template v-if="fight.gm"><h2>{{ t("dice.ahead") }}</h2>
      <form class="inline" @submit.prevent="queue">
        <input v-model="ahead" required placeholder="12 7 3" :aria-label="t('dice.ahead')"><button>{{ t("dice.queue") }}</button></form>
      <p v-if="fight.dice.length" class="setting">{{ t("dice.queued", { faces: fight.dice.join(" ") }) }}
        <button @click="send('dice clear')">{{ t("dice.empty") }}</button></p>
    </template>`,
});

const Rules = component({
  components: { Said },
  data: () => ({ search: "" }),
  methods: {
    found(entries) {
      return entries.filter((each) => plain(`${each.id ?? ""} ${each.name ?? each.title} ${each.summary ?? each.description}`).includes(plain(this.search)));
    },
  },
  template: `
    <input v-model="search" type="search" :autofocus="!screen.narrow" :aria-label="t('rules.search')" :placeholder="t('rules.search')">
    <div class="book" tabindex="0">
      <p v-if="screen.book.edition" class="soft">{{ fight.game }}</p>
      <h2 v-if="found(screen.book.conditions).length">{{ t("rules.conditions") }}</h2>
      <p v-for="each in found(screen.book.conditions)"><b>{{ each.name }}</b> {{ each.summary }}</p>
      <h2 v-if="found(screen.book.rules).length">{{ t("bar.rules") }}</h2>
      <p v-for="each in found(screen.book.rules)"><b>{{ each.title }}</b> {{ each.summary }}
        <span v-for="mark in ['gm', 'ours'].filter((key) => each[key])" class="chip">{{ t("rules." + mark) }}</span></p>
      <template v-for="(entries, kind) in screen.book.explained">
        <h2 v-if="found(entries).length">{{ t("rules.explained." + kind) }}</h2>
        <p v-for="each in found(entries)"><b>{{ each.name }}</b> <small>{{ each.owner }}</small><Said :of="each" /></p>
      </template>
      <p v-if="!found([...screen.book.conditions, ...screen.book.rules, ...Object.values(screen.book.explained ?? {}).flat()]).length" class="soft">{{ t("rules.nothing") }}</p>
    </div>`,
});

const Rulings = component({
  methods: {
    begin(form) {
      open(form, aboutOne(form) && screen.selected ? { target: screen.selected } : {});
    },
    async finish(line) {
      if (await send(line)) screen.dialog = "";
    },
  },
  computed: {
    endings() {
      const foes = fight.creatures.filter((who) => !who.hero && who.status !== "dead");
      return { to_the_end: "auto to the end", rout: `remove ${foes.map((who) => who.name).join(", ")}` };
    },
    groups() {
      const placed = (form) => form.action === "vision" || (form.fields.some((field) => field.kind.startsWith("square")) && form.action !== "add");
      const groupOf = (form) => (placed(form) ? "map" : aboutOne(form) ? "creature" : "fight");
      const forms = fight.rulings.filter((form) => form.action !== "gm_dice" && (form.action !== "unveil" || fight.withheld));
      forms.sort((a, b) => (b.action === "add") - (a.action === "add"));
      return ["fight", ...(fight.map ? ["map"] : []), "creature"].map((id) => [id, forms.filter((form) => groupOf(form) === id)]);
    },
  },
  template: `
    <template v-for="[id, forms] in groups"><h2>{{ t("rulings." + id) }}</h2>
      <div class="rulings">
        <button v-for="(line, way) in id === 'fight' && !fight.winner ? endings : {}" @click="finish(line)">
          <b>{{ t("hordes." + way) }}</b><small>{{ t("hordes." + way + "_help") }}</small></button>
        <button v-for="form in forms" :data-ruling="form.action" @click="begin(form)">
        <b>{{ form.verb }}</b><small>{{ form.help }}</small></button></div></template>`,
});

const Prospects = component({
  data: () => ({ result: null, problem: "" }),
  mounted() {
    ask("prospects", {}, {}).then((result) => (this.result = result), (error) => (this.problem = error.message));
  },
  template: `
    <p v-if="!result" role="status" class="soft">{{ problem || t("prospects.running") }}</p>
    <template v-else>
      <div v-for="each in result.chances" class="chance"><span>{{ each.label }}</span><b>{{ percent(each.rate) }}</b>
        <span class="meter"><i :style="{ width: 100 * each.rate + '%' }"></i></span><small>{{ each.interval }}</small></div>
      <p v-if="result.fights < 30" class="warning">{{ t("prospects.few") }}</p>
      <p>{{ result.rounds }} <span class="soft">{{ t("prospects.played", { count: decimal(result.fights) }) }}</span></p>
      <details><summary>{{ t("prospects.assumptions") }}</summary>
        <p v-for="line in result.assumptions" class="cited">{{ line }}</p></details>
    </template>`,
});

export const Dialog = component({
  components: { cards: Cards, dice: Dice, rules: Rules, rulings: Rulings, prospects: Prospects, invite: Invite },
  mounted() {
    this.$el.showModal();
  },
  template: `
    <dialog class="panel" :class="'for-' + screen.dialog" aria-labelledby="dialog-title"
        @close="screen.dialog = ''" @click.self="$el.close()">
      <div>
        <header><h3 id="dialog-title">{{ t("bar." + screen.dialog) }}</h3>
          <button class="quiet" :aria-label="t('close')" @click="$el.close()"><Icon of="close" /></button></header>
        <p v-if="screen.notice" class="refusal" role="alert">{{ screen.notice }}</p>
        <component :is="screen.dialog" />
      </div>
    </dialog>`,
});
