// The answers to a reaction: "nobody" first, then a row for each kind.
import { component, fight, send, t } from "./store.js";

/** @typedef {{who?: string, label: string, line: string, answer?: string, like?: string, declines?: boolean}} Choice */
/** @typedef {{choices: Choice[], for_the_round: string, best_odds: string}} Question */
/** @typedef {{question: Question, lasting: boolean, picked: Record<string, string | undefined>}} Answering */

export const ReactionWindow = component({
  props: ["question", "oddsOf"],
  data: () => ({ lasting: false, picked: {} }),
  computed: {
    /**
     * Each row has the creatures that can give its answer. The GM declines for all at once.
     * @this {Answering}
     * @returns {Choice[][]}
     */
    rows() {
      const { choices, best_odds } = this.question;
      const refusals = choices.filter((choice) => choice.declines);
      const forAll = /** @type {{gm: boolean}} */ (fight).gm && refusals.length > 1;
      const nobody = { label: t("question.close"), line: "close", like: "no", declines: true };
      const kinds = new Set(choices.filter((choice) => !choice.declines).map((choice) => choice.answer));
      return [
        forAll ? [nobody] : refusals,
        ...[...kinds].map((kind) => choices.filter((choice) => choice.answer === kind)),
        ...(best_odds ? [[{ label: t("pace.best_odds"), line: best_odds }]] : []),
      ];
    },
  },
  methods: {
    /**
     * @this {Answering}
     * @param {Choice[]} row
     */
    chosen(row) {
      return row.find((choice) => choice.who === this.picked[row[0].label]) ?? row[0];
    },
    /**
     * @this {Answering}
     * @param {Choice} choice
     */
    async answer(choice) {
      const { line } = choice;
      if (await send(this.lasting ? `${line} ${this.question.for_the_round}` : line)) this.lasting = false;
    },
  },
  template: `
    <div class="reaction-rows">
      <div v-for="row in rows" :key="row[0].label">
        <button v-for="choice in [chosen(row)]" :class="{ taken: !choice.declines }" :data-answer="choice.line" @click="answer(choice)">
          <span><b>{{ choice.label }}<template v-if="choice.who && choice.who !== screen.setup.links.hero"> · {{ choice.who }}</template></b>
            <small v-if="choice.spends" class="spends">{{ choice.spends }}</small></span>
          <span v-if="question.weighed" class="stakes"><small v-for="line in oddsOf(choice)" :title="line">{{ line }}</small></span></button>
        <select v-if="row.length > 1" :value="chosen(row).who" :aria-label="t('pace.who', { what: row[0].label })"
          @change="picked[row[0].label] = $event.target.value"><option v-for="choice in row">{{ choice.who }}</option></select>
      </div>
      <label><input v-model="lasting" type="checkbox">{{ t("pace.for_the_round") }}</label>
    </div>`,
});
