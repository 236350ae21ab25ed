// The log. Any line opens into its dice, its sums and its rule.
import { component, fight } from "./store.js";

const RULINGS = ["ruling", "forced", "taken_back", "answer", "fog", "unfog", "vision_on", "vision_off", "unveiled", "concealed", "disclosed", "undisclosed"];
const OUTCOMES = ["hit", "critical", "miss", "damage", "heal", "down", "dead"];
const keys = new WeakMap();
let count = 0;

/** Three lines of an action at most. Of a longer one, what came of its blows goes first. */
export function gistOf(events) {
  const lands = events.some((event) => ["hit", "critical"].includes(event.kind)); // beside which a miss reads as its denial
  const told = events.filter((event) => !["turn", "round", lands && "miss"].includes(event.kind));
  const outcomes = told.filter((event) => OUTCOMES.includes(event.kind)).slice(-3);
  const kept = [...told.filter((event) => !outcomes.includes(event)), ...outcomes].slice(-3);
  return told.filter((event) => kept.includes(event)).map((event) => event.text).join(" ");
}

const Working = component({
  props: ["event"],
  mounted() {
    this.$el.previousElementSibling.scrollIntoView({ block: "nearest" });
  },
  computed: {
    rules() {
      const cited = this.event.working.flatMap((part) => (part.terms ?? []).map((term) => term[2]));
      return [...new Set([this.event.rule, ...cited])];
    },
  },
  template: `
    <div class="working">
      <div v-for="part in event.working">
        <small>{{ part.head }}<template v-if="part.real"> · {{ t("log.real") }}</template></small>
        <p v-if="part.dice" class="dice">{{ part.roll }}
          <span v-for="[sides, face, kept] in part.dice" class="die" :class="{ dropped: !kept }" :title="'d' + sides">
            {{ face }}<span v-if="!kept" class="unseen"> ({{ t("log.dropped") }})</span></span>
          <b v-if="part.result != null">= {{ part.result }}</b></p>
        <p v-for="[amount, label] in part.terms"><b>{{ amount }}</b> {{ label }}</p>
      </div>
      <Cited v-for="rule in rules" :id="rule" />
    </div>`,
});

const Action = component({
  components: { Working },
  props: ["events"],
  data: () => ({ opened: null, RULINGS }),
  template: `
    <div class="action" :class="{ 'struck-out': events[0]?.struck_out }" :role="events[0]?.struck_out ? 'deletion' : null">
      <template v-for="(event, n) in events">
        <p v-if="['round', 'turn'].includes(event.kind) && !event.working.length" :class="'is-' + event.kind">{{ event.text.replace(/\\.$/, "") }}</p>
        <button v-else class="event" :class="['is-' + event.kind, { worked: event.working.length }]" data-repeats
            :aria-expanded="opened === n" @click="opened = opened === n ? null : n">
          <Icon v-if="RULINGS.includes(event.kind)" of="gavel" /><Icon v-if="event.private" of="visibility_off" :title="t('log.private')" /><span>{{ event.text }}</span></button>
        <Working v-if="opened === n" :event="event" />
      </template>
    </div>`,
});

export const Story = component({
  components: { Action },
  emits: ["more"],
  methods: {
    /** Two actions that read the same arrive as one object. */
    keyOf(events, n) {
      if (!keys.has(events)) keys.set(events, count++);
      return `${keys.get(events)} ${fight.log.slice(n).filter((each) => each === events).length}`;
    },
  },
  template: `
    <section class="story" :aria-label="t('log.title')">
      <div role="log">
        <button v-if="fight.more_log" class="quiet earlier" @click="$emit('more')">{{ t("log.earlier") }}</button>
        <Action v-for="(events, n) in fight.log" :key="keyOf(events, n)" :events="events" />
        <p v-if="fight.winner && !fight.waiting_for" class="action is-round">{{ fight.winner }}</p>
      </div>
    </section>`,
});
