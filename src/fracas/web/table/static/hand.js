// A hand of playing cards. Given `picked`, a list of their ids, they can be picked.
import { component } from "./store.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export const Hand = component({
  props: ["cards", "picked"],
  emits: ["pick"],
  data: () => ({ SUITS }),
  methods: {
    /** The decks may hold the same card twice: its second copy is picked by its second mention. */
    isPicked(card, n) {
      const mentions = this.picked.filter((id) => id === card.id);
      return mentions.length > this.cards.slice(0, n).filter((each) => each.id === card.id).length;
    },
    pick(n) {
      const picked = this.cards.filter((each, place) => this.isPicked(each, place) !== (place === n));
      this.$emit("pick", picked.map((each) => each.id), this.cards[n].id);
    },
  },
  template: `
    <span class="hand" role="group" :aria-label="t('dock.hand')">
      <component :is="picked ? 'button' : 'span'" v-for="(card, n) in cards" class="card" :class="[card.suit, card.place !== 'hand' && card.place]"
          :type="picked && 'button'" :role="picked ? null : 'img'" :aria-label="card.label" :title="card.label" data-repeats
          :aria-pressed="picked && isPicked(card, n)"
          @click="picked && pick(n)">{{ card.rank }}<i>{{ SUITS[card.suit] }}</i></component>
    </span>`,
});
