// A hero's cards, place by place: moving them by hand, and what its tokens can do to them.
import { isLegal, menuForm, open } from "./drafts.js";
import { Hand } from "./hand.js";
import { component, creatureNamed, fight, screen, send } from "./store.js";

/** @typedef {{id: string, place: string, label: string}} Card */
/** @typedef {{name: string, hand: Card[], card_actions: string[] | null}} Holder */
/** @typedef {{action: string, aside: boolean, fields: {name: string}[]}} Form */
/** @typedef {{gm: boolean, menu: {actor: string} | null, waiting_for: string[] | null}} Frame */

const PLACES = ["hand", "slot", "blocked", "crystallised"];
const BY_HAND = ["card", "take_card"];
const frame = /** @type {Frame} */ (fight);
const size = /** @type {{narrow?: boolean}} */ (screen);

/** @returns {Holder | undefined} */
const holder = () => creatureNamed(frame.menu?.actor);

/** The actions that are offered here, and so not in the dock. */
export const cardActions = () => holder()?.card_actions ?? [];

/** A GM's phone has room for the tool only when a question hides the hand. */
export const hasCards = () => Boolean(menuForm("card") && (!frame.gm || !size.narrow || frame.waiting_for));

export function showCards() {
  screen.dialog = "cards";
}

/** @param {Form} form */
const takesACard = (form) => form.fields.some((field) => field.name === "card");

export const Cards = component({
  components: { Hand },
  data: () => ({ picked: null, PLACES }),
  computed: {
    holder,
    /** @returns {Form[]} */
    forms: () =>
      cardActions()
        .filter((action) => !BY_HAND.includes(action))
        .map(menuForm)
        .filter((form) => form && (form.aside || !frame.waiting_for)),
    /**
     * The card that was picked, for as long as it stays where it was.
     * @this {{picked: Card | null}}
     */
    card() {
      return holder()?.hand.find(({ id, place }) => id === this.picked?.id && place === this.picked.place);
    },
  },
  methods: {
    isLegal,
    menuForm,
    open,
    /** @param {string} place */
    cardsAt: (place) => holder()?.hand.filter((card) => card.place === place) ?? [],
    /** @param {string} line */
    give: (line) => send(`${holder()?.name}: ${line}`),
    /**
     * @this {{card: Card | undefined}}
     * @param {Form} form
     */
    begin(form) {
      open(form, takesACard(form) && this.card?.place === "hand" ? { card: this.card.id } : {});
    },
  },
  template: `
    <template v-if="holder">
      <div class="places">
        <section v-for="place in PLACES.filter((each) => each === 'hand' || cardsAt(each).length)" :data-place="place">
          <h2>{{ t("cards.at." + place, holder) }}</h2>
          <Hand :cards="cardsAt(place)" :picked="card?.place === place ? [card.id] : []"
            @pick="(_, id) => (picked = { id, place })" />
        </section>
      </div>
      <h2>{{ card ? t("cards.move", card) : t("cards.pick") }}</h2>
      <div class="buttons">
        <button v-for="place in [...PLACES, 'discard']" :disabled="!card || card.place === place"
          @click="give(['card', card.id, 'from', card.place, 'to', place].join(' '))">{{ t("cards.to." + place) }}</button>
      </div>
      <h2>{{ t("cards.take") }}</h2>
      <div class="buttons">
        <button @click="give('take_card')">{{ t("cards.any") }}</button>
        <button @click="give('take_card to crystallised')">{{ t("cards.crystallised") }}</button>
        <button @click="open(menuForm('take_card'))">{{ t("cards.named") }}</button>
      </div>
      <h2 v-if="forms.length">{{ t("cards.rules") }}</h2>
      <div class="rulings">
        <button v-for="form in forms" :data-action="form.action" :disabled="!isLegal(form)" @click="begin(form)">
          <b>{{ form.verb }}</b><small>{{ isLegal(form) ? form.help : form.offers[0].refusal.text }}</small></button>
      </div>
    </template>`,
});
