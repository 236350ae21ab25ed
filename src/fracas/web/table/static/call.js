// Tells a player, at a glance and by a buzz, that it is their turn or that they are asked.
import { component, creatureNamed, fight } from "./store.js";

const frame = /** @type {{question: object | null, winner: string | null, actors: string[]}} */ (fight);

/** @type {Record<string, number[]>} milliseconds on and off */
const BUZZES = { turn: [250], asked: [90, 70, 90] };

export const Call = component({
  computed: {
    reason() {
      if (frame.question) return "asked";
      const actors = frame.winner ? [] : frame.actors;
      return actors.some((name) => creatureNamed(name)?.yours) ? "turn" : "";
    },
  },
  watch: {
    /**
     * A turn that goes on after an answer is no news.
     * @param {string} reason
     * @param {string} before
     */
    reason(reason, before) {
      if (reason === "asked" || (reason && !before)) navigator.vibrate?.(BUZZES[reason]);
    },
  },
  template: `
    <div class="call" :class="{ calling: reason }" role="status">
      <template v-if="reason">
        <button v-if="screen.narrow && screen.tab !== 'fight'" class="primary" @click="screen.tab = 'fight'">
          <Icon of="notifications_active" />{{ t("call." + reason) }}</button>
        <b v-else-if="reason === 'asked' || !fight.waiting_for">{{ t("call." + reason) }}</b>
      </template>
    </div>`,
});
