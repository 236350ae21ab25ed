// The pending question, on the seats that can answer it.
import { inBrief } from "./odds.js";
import { ask, component, fight, send, t } from "./store.js";

export const Question = component({
  props: ["question"],
  data: () => ({ odds: [], typed: "" }),
  watch: {
    "fight.stamp": {
      immediate: true,
      async handler(stamp) {
        [this.odds, this.typed] = [[], ""];
        if (fight.waiting_for) this.$nextTick(() => (this.$refs.input ?? this.$el)?.focus({ preventScroll: true }));
        if (fight.question?.form !== "choice") return;
        const { odds } = await ask("question/odds").catch(() => ({ odds: [] }));
        if (stamp === fight.stamp) this.odds = odds;
      },
    },
  },
  computed: {
    /** A granted action is picked in the dock, like any other; the GM declines for all at once. */
    choices() {
      const offers = fight.menu?.granted ? fight.menu.forms.flatMap((form) => form.offers) : [];
      const inTheDock = ({ line }) => offers.some((offer) => offer.line === `${fight.menu.actor}: ${line}`);
      const { choices } = this.question;
      if (!fight.gm || !choices.some((choice) => choice.who && choice.declines)) return choices.filter((each) => !inTheDock(each));
      const nobody = { label: t("question.close"), line: "close", like: "no", declines: true };
      return [...choices.filter((choice) => !choice.declines), nobody];
    },
  },
  methods: {
    oddsOf(choice) {
      const odds = this.odds.find((each) => each.line === (choice.like ?? choice.line));
      return odds && inBrief(odds);
    },
    async submit() {
      await send(this.question.form === "dice" ? `dice ${this.typed}` : String(this.typed));
    },
  },
  template: `
    <section class="question" :class="'asks-' + question.form" role="alertdialog" aria-labelledby="asked" tabindex="-1">
      <p id="asked">{{ question.text }}</p>
      <small v-if="ruleSummary(question.rule) && question.form !== 'dice'">{{ ruleSummary(question.rule) }}</small>
      <span v-if="fight.menu?.granted" class="soft">{{ t("question.in_the_dock") }}</span>
      <form v-if="question.form === 'dice' || question.form === 'number'" @submit.prevent="submit">
        <input v-if="question.form === 'dice'" ref="input" v-model="typed" required inputmode="numeric"
          :placeholder="'1 – ' + question.amount" :aria-label="t('question.faces')">
        <input v-else ref="input" v-model="typed" required type="number" :min="question.low" :max="question.high" :aria-label="t('question.number')">
        <button class="primary">{{ t("question.answer") }}</button>
      </form>
      <div class="choices">
        <button v-for="choice in choices" :class="{ taken: !choice.declines }" :data-answer="choice.line" @click="send(choice.line)">
          <b><template v-if="choice.who">{{ choice.who }} · </template>{{ choice.label }}</b>
          <small>{{ oddsOf(choice) }}</small></button>
      </div>
    </section>`,
});
