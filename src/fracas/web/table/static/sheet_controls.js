// The controls on a creature's sheet: the GM's rulings on it, and its standing answers.
import { open } from "./drafts.js";
import { setPicture } from "./pictures.js";
import { ReactionSettings } from "./reaction_settings.js";
import { component, fight, send } from "./store.js";

/** @typedef {{action: string, fields: {name: string}[]}} Form */
/** @typedef {{who: {name: string}, amount: number | string}} Wounding */

// These have their own controls on the sheet.
const AT_HAND = ["damage", "heal", "clear", "conceal", "reveal", "disclose", "auto", "order"];

/** @param {Form} form */
export const aboutOne = (form) => form.fields[0]?.name === "target";

const rulings = () => /** @type {{rulings: Form[]}} */ (fight).rulings;

/**
 * @param {string} action
 * @param {string} target
 */
function rule(action, target, given = {}) {
  const form = rulings().find((each) => each.action === action);
  open(form, { target, ...given });
}

export const Wound = component({
  props: ["who"],
  data: () => ({ amount: "" }),
  methods: {
    /**
     * With no amount typed, or a question in the way, the whole form opens.
     * @this {Wounding}
     * @param {string} action
     */
    async deal(action, counter = "") {
      const given = { amount: String(this.amount), counter };
      if (this.amount === "" || fight.waiting_for) rule(action, this.who.name, given);
      else if (await send(`${action} ${this.who.name} ${counter} +${this.amount}`)) this.amount = "";
    },
  },
  template: `
    <form class="wound" @submit.prevent="deal('damage')">
      <input v-model="amount" type="number" min="0" :aria-label="t('sheet.amount')" :placeholder="t('hp')">
      <button>{{ t("action.damage") }}</button>
      <button type="button" @click="deal('heal')">{{ t("action.heal") }}</button>
      <button type="button" @click="deal('set', 'hp')">{{ t("sheet.set_hp") }}</button>
    </form>`,
});

export const Rulings = component({
  props: ["who"],
  computed: { forms: () => rulings().filter((form) => aboutOne(form) && !AT_HAND.includes(form.action)) },
  methods: { rule, setPicture },
  template: `
    <details><summary>{{ t("sheet.rulings") }}</summary>
      <div class="buttons">
        <button v-for="form in forms" :title="form.help" @click="rule(form.action, who.name)">{{ form.verb }}</button>
        <template v-if="!who.hero">
          <button @click="send((who.hidden ? 'reveal ' : 'conceal ') + who.name)">{{ t(who.hidden ? "action.reveal" : "action.conceal") }}</button>
          <button @click="send('disclose ' + who.name)">{{ t(who.disclosed ? "sheet.undisclose" : "action.disclose") }}</button>
        </template>
        <button v-if="who.picture" @click="setPicture(who)">{{ t("sheet.remove_picture") }}</button>
      </div>
    </details>`,
});

export const StandingAnswers = component({
  components: { ReactionSettings },
  props: ["who"],
  template: `
    <label v-if="!fight.gm" class="setting">{{ t("sheet.real_dice") }}<input type="checkbox" :checked="who.real_dice"
      @click.prevent="send(who.name + ': react dice ' + (who.real_dice ? 'never' : 'ask'))"></label>
    <ReactionSettings v-if="who.standing.length" :who="who" />`,
});
