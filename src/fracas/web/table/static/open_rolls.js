// The rolls and reactions that this seat can still change. Play does not wait for it.
import { component, fight, screen, send } from "./store.js";

/** @typedef {{label: string, line: string}} Change */
/** @typedef {{roll: string, who: string, title: string, changes: Change[]}} OpenRoll */

const MOST_UNFOLDED = 2; // rows, or on a phone, buttons: more would hide the map

export const OpenRolls = component({
  props: ["rolls"],
  data: () => ({ wanted: null }),
  methods: {
    /**
     * The action is played again, far up in the story, so what its creature did there is shown apart.
     * @param {OpenRoll} roll
     * @param {Change} change
     */
    async press({ who }, { line }) {
      const told = /** @type {string[] | null} */ (await send(line));
      const own = told?.filter((text) => text.startsWith(who)).slice(0, 3);
      if (own?.length) screen.outcome = { stamp: fight.stamp, text: own.join(" ") };
    },
  },
  computed: {
    /** Those that an answer is named after. @this {{rolls: OpenRoll[]}} */
    rules() {
      const lines = this.rolls.flatMap(({ changes }) => changes.map(({ line }) => line));
      const rules = /** @type {{id: string}[]} */ (screen.book.rules);
      return rules.filter(({ id }) => lines.some((line) => line.endsWith(`: ${id.split(".").at(-1)}`)));
    },
    /** @this {{rolls: OpenRoll[], wanted: boolean | null, screen: {narrow: boolean}, fight: {question: object | null}}} */
    unfolded() {
      if (!this.screen.narrow) return this.wanted ?? this.rolls.length <= MOST_UNFOLDED;
      const buttons = this.rolls.flatMap((each) => each.changes);
      return this.wanted ?? (buttons.length <= MOST_UNFOLDED && !this.fight.question);
    },
  },
  template: `
    <section class="open-rolls" :aria-label="rolls[0].title">
      <template v-if="unfolded">
        <div><div v-for="each in rolls" role="group" :aria-label="each.roll">
          <span><b>{{ each.title }}<template v-if="fight.gm"> · {{ each.who }}</template></b><small>{{ each.roll }}</small></span>
          <button v-for="change in each.changes" @click="press(each, change)">{{ change.label }}</button>
        </div>
        <details v-if="rules.length"><summary>{{ t("question.rule", { titles: rules.map((rule) => rule.title).join(", ") }) }}</summary>
          <Cited v-for="rule in rules" :id="rule.id" /></details></div>
        <button class="quiet" :aria-label="t('open_rolls.fold')" :title="t('open_rolls.fold')" @click="wanted = false"><Icon of="expand_less" /></button>
      </template>
      <button v-else class="quiet" @click="wanted = true"><b>{{ rolls[0].title }}</b><Icon of="expand_more" /></button>
    </section>`,
});
