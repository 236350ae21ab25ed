// The switches that say who is asked about reactions: a creature, its side, and the table's pace.
import { component, fight } from "./store.js";

/** @typedef {{side_id: string, reacts: string, standing: {answer: string}[]}} Creature */

const Switch = component({
  props: { label: String, value: String, options: Array, line: String, words: { default: "sheet" } },
  template: `
    <div class="setting" role="group" :aria-label="label"><span>{{ label }}</span>
      <span class="segments"><button v-for="option in options" :aria-pressed="value === option"
        @click="send(line + ' ' + option)">{{ t(words + "." + option) }}</button></span></div>`,
});

export const ReactionSettings = component({
  components: { Switch },
  props: ["who"],
  data: () => ({ FOR_ALL: ["ask", "auto", "never"], FOR_ONE: ["ask", "auto", "always", "after", "never"] }),
  computed: {
    /**
     * Nothing, if they differ.
     * @this {{who: Creature}}
     */
    ofItsSide() {
      const { creatures } = /** @type {{creatures: Creature[]}} */ (fight);
      const alike = creatures.every((each) => each.side_id !== this.who.side_id || each.reacts === this.who.reacts);
      return alike ? this.who.reacts : "";
    },
  },
  template: `
    <details class="reaction-settings"><summary>{{ t("sheet.reactions") }}</summary>
      <Switch :label="t('pace.all')" :value="who.reacts" :options="FOR_ALL" :line="who.name + ': react all'" />
      <template v-if="fight.gm">
        <Switch :label="t('pace.side')" :value="ofItsSide" :options="FOR_ALL" :line="'reactions ' + who.side_id" />
        <Switch :label="t('pace.table')" :value="fight.pace" :options="['quick', 'full']" line="pace" words="pace" />
      </template>
      <hr>
      <Switch v-for="each in who.standing" :label="each.label" :value="each.answer" :options="FOR_ONE"
        :line="who.name + ': react ' + each.id" />
    </details>`,
});
