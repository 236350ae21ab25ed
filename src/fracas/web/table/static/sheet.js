// One creature in full, with its standing answers and, for the GM, the rulings that bear on it.
import { open } from "./drafts.js";
import { Powers, Said } from "./explained.js";
import { Hand } from "./hand.js";
import { component, fight, send } from "./store.js";
import { Badge, Health, Purse } from "./tokens.js";

// These have their own controls here.
const AT_HAND = ["damage", "heal", "clear", "conceal", "reveal", "disclose", "auto", "order"];

export const aboutOne = (form) => form.fields[0]?.name === "target";

export const Sheet = component({
  components: { Badge, Hand, Health, Powers, Purse, Said },
  props: ["who"],
  emits: ["focus-on"],
  data: () => ({ amount: "" }),
  computed: {
    rulings: () => fight.rulings.filter((form) => aboutOne(form) && !AT_HAND.includes(form.action)),
  },
  methods: {
    rule(action) {
      open(fight.rulings.find((form) => form.action === action), { target: this.who.name });
    },
    /** With no amount typed, the whole form opens. */
    async deal(action, counter = "") {
      if (this.amount === "") this.rule(action);
      else if (await send(`${action} ${this.who.name} ${counter} +${this.amount}`)) this.amount = "";
    },
  },
  template: `
    <section class="details" :aria-label="t('sheet.title')">
      <header><Badge :who="who" />
        <div><h3>{{ who.name }}</h3><Health :who="who" /></div>
        <button v-if="who.yours && fight.menu && fight.menu.actor !== who.name" class="quiet" @click="$emit('focus-on', who.name)"
          :title="t('sheet.act_as', { name: who.name })" :aria-label="t('sheet.act_as', { name: who.name })"><Icon of="sports_esports" /></button>
      </header>
      <small v-if="who.alias">{{ t("sheet.alias", { name: who.alias }) }}</small>
      <form v-if="fight.gm" class="wound" @submit.prevent="deal('damage')">
        <input v-model="amount" type="number" min="0" :aria-label="t('sheet.amount')" :placeholder="t('hp')">
        <button>{{ t("action.damage") }}</button>
        <button type="button" @click="deal('heal')">{{ t("action.heal") }}</button>
        <button type="button" @click="deal('set', 'hp')">{{ t("sheet.set_hp") }}</button>
      </form>
      <p v-for="each in who.effects" class="effect"><span><b>{{ each.label }}</b> <Said :of="each.said" /></span>
        <button v-if="fight.gm" class="quiet" :aria-label="t('sheet.clear', each)" :title="t('sheet.clear', each)"
          @click="send('clear ' + who.name + ' ' + each.id)"><Icon of="close" /></button></p>
      <template v-if="fight.menu?.actor !== who.name">
        <Purse v-if="who.budget && who.status !== 'dead'" :who="who" /><Hand v-if="who.hand.length" :cards="who.hand" />
      </template>
      <details v-if="fight.gm"><summary>{{ t("sheet.rulings") }}</summary>
        <div class="buttons">
          <button v-for="form in rulings" :title="form.help" @click="rule(form.action)">{{ form.verb }}</button>
          <template v-if="!who.hero">
            <button @click="send((who.hidden ? 'reveal ' : 'conceal ') + who.name)">{{ t(who.hidden ? "action.reveal" : "action.conceal") }}</button>
            <button @click="send('disclose ' + who.name)">{{ t(who.disclosed ? "sheet.undisclose" : "action.disclose") }}</button>
          </template>
        </div>
      </details>
      <label v-if="who.yours && !fight.gm" class="setting">{{ t("sheet.real_dice") }}<input type="checkbox" :checked="who.real_dice"
        @click.prevent="send(who.name + ': react dice ' + (who.real_dice ? 'never' : 'ask'))"></label>
      <details v-if="who.yours && who.standing.length"><summary>{{ t("sheet.reactions") }}</summary>
        <div v-for="each in who.standing" class="setting" role="group" :aria-label="each.label"><span>{{ each.label }}</span>
          <span class="segments"><button v-for="answer in ['ask', 'always', 'never']" :aria-pressed="each.answer === answer"
            @click="send(who.name + ': react ' + each.id + ' ' + answer)">{{ t("sheet." + answer) }}</button></span></div>
      </details>
      <Powers v-if="who.stats" :who="who" />
      <details v-if="who.stats" :open="!fight.gm"><summary>{{ t("sheet.details") }}</summary>
        <dl class="stats"><div v-for="[label, value] in who.stats"><dt>{{ label }}</dt><dd>{{ value }}</dd></div></dl>
        <p v-for="[label, text] in [...who.weapons, ...who.lists]" class="gear">{{ label }} <small>{{ text }}</small></p>
      </details>
      <p v-else-if="who.held.length" class="gear">{{ t("sheet.held") }} <small>{{ who.held.join(", ") }}</small></p>
    </section>`,
});
