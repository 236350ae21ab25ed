// The pending question, on the seats that can answer it.
import { inBrief } from "./odds.js";
import { ReactionWindow } from "./reaction_window.js";
import { ask, component, creatureNamed, fight, ruleOf, screen, send, t } from "./store.js";
import { Purse } from "./tokens.js";

const MOST_FACES = 20; // a larger die is typed
const touch = matchMedia("(pointer: coarse)");

export const Question = component({
  components: { Purse, ReactionWindow },
  props: ["question", "latest"],
  data: () => ({ odds: [], typed: "" }),
  watch: {
    "fight.stamp": {
      immediate: true,
      async handler(stamp) {
        this.odds = [];
        if (screen.busy || this.asked !== fight.question?.text) this.typed = "";
        this.asked = fight.question?.text;
        if (fight.waiting_for) this.$nextTick(this.takeFocus);
        if (!fight.question?.weighed) return;
        const { odds } = await ask("question/odds").catch(() => ({ odds: [] }));
        if (stamp === fight.stamp) this.odds = odds;
      },
    },
  },
  computed: {
    /** A granted action is picked in the dock, like any other. */
    choices() {
      const { choices, form } = this.question;
      return form === "command" ? choices.filter((choice) => choice.declines) : choices;
    },
    /** The question covers the dock, where a player reads what they have left. */
    own: () => !fight.gm && creatureNamed(fight.menu?.actor),
    onPhones: () => fight.seated?.filter((name) => fight.waiting_for?.includes(name)) ?? [],
    faces() {
      const { form, amount } = this.question;
      return form === "dice" && amount <= MOST_FACES ? amount : 0;
    },
    /** The rule of each answer that has its own, or else the question's. */
    rules() {
      if (this.question.form === "dice") return [];
      const own = screen.book.rules.filter(({ id }) => this.question.choices.some(({ answer }) => id.endsWith(`.${answer}`)));
      return own.length ? own : [ruleOf(this.question.rule)].filter(Boolean);
    },
  },
  methods: {
    /** Never from a field that is being typed in. A phone's keyboard would cover the faces. */
    takeFocus() {
      const field = document.activeElement.closest("input:not([type=checkbox]), select, textarea");
      if (field && !this.$el?.contains(field) && !screen.busy) return;
      const typing = !(this.faces && touch.matches) && this.$refs.input;
      (typing || this.$el)?.focus({ preventScroll: true });
    },
    /** A creature at 0 HP has more to fear from a blow than the HP that it cannot lose. */
    oddsOf(choice) {
      const odds = this.odds.find((each) => each.line === (choice.like ?? choice.line));
      const standing = [odds, odds?.instead].filter((each) => each && creatureNamed(each.target)?.status === "up");
      return standing.length > 1 ? standing.map((each) => inBrief(each, false).join(", ")) : standing.flatMap((each) => inBrief(each));
    },
    async submit() {
      await send(this.question.form === "dice" ? `dice ${this.typed}` : String(this.typed));
    },
  },
  template: `
    <section class="question" :class="'asks-' + question.form" role="alertdialog" aria-labelledby="asked" tabindex="-1">
      <small v-if="screen.narrow && latest && !question.text.startsWith(latest)" class="so-far">{{ latest }}</small>
      <p id="asked">{{ question.text }}</p>
      <small v-if="onPhones.length">{{ t("question.also", { names: onPhones.join(", ") }) }}</small>
      <Purse v-if="own && question.form === 'choice'" :who="own" />
      <div v-if="faces" class="faces" :style="{ '--across': faces > 12 ? 7 : faces > 6 ? Math.ceil(faces / 2) : faces }">
        <button v-for="face in faces" :data-face="face" @click="send('dice ' + face)">{{ face }}</button></div>
      <form v-if="question.form === 'dice' || question.form === 'number'" @submit.prevent="submit">
        <input v-if="question.form === 'dice'" ref="input" v-model="typed" required :inputmode="faces ? 'text' : 'numeric'"
          :placeholder="faces ? t('question.faces') : '1 – ' + question.amount" :aria-label="t('question.face')">
        <input v-else ref="input" v-model="typed" required type="number" :min="question.low" :max="question.high" :aria-label="t('question.number')">
        <button :class="{ primary: !faces }">{{ t("question.answer") }}</button>
      </form>
      <ReactionWindow v-if="question.for_the_round" :key="question.text" :question="question" :odds-of="oddsOf" />
      <div v-else class="choices">
        <button v-for="choice in choices" :class="{ taken: !choice.declines }" :data-answer="choice.line" @click="send(choice.line)">
          <span><b><template v-if="choice.who">{{ choice.who }} · </template>{{ choice.label }}</b>
            <small v-if="choice.spends" class="spends">{{ choice.spends }}</small></span></button>
      </div>
      <div v-if="question.ahead.length" class="ahead">
        <button v-for="each in question.ahead" :title="each.help" @click="send(each.line)">
          <template v-if="each.who">{{ each.who }} · </template>{{ each.label }}</button></div>
      <details v-if="rules.length"><summary>{{ t("question.rule", { titles: rules.map((rule) => rule.title || "…").join(", ") }) }}</summary>
        <Cited v-for="rule in rules" :id="rule.id" /></details>
    </section>`,
});
