// In place of the dock: one order, wound or condition for all the selected creatures.
import { open, rulingForm } from "./drafts.js";
import { deselect, selected, selection, toggleSelected } from "./selection.js";
import { component, creatureNamed, fight, send } from "./store.js";

/** @typedef {{id: string, label: string}} Effect */
/** @typedef {{name: string, options: string[][]}} Field */

const listed = () => selected().join(", ");

export const SelectionPanel = component({
  data: () => ({ selection, amount: "", type: "", other: "" }),
  computed: {
    names: selected,
    targets: () => fight.creatures.filter((/** @type {{status: string}} */ who) => who.status !== "dead"),
    types: () => rulingForm("damage").fields.find((/** @type {Field} */ field) => field.name === "type"),
    /** Each that at least one of them bears. */
    effects() {
      const borne = /** @type {Effect[]} */ (selected().flatMap((name) => creatureNamed(name).effects));
      return [...new Map(borne.map((each) => [each.id, each])).values()];
    },
  },
  methods: {
    deselect,
    listed,
    toggleSelected,
    /** @param {string} line */
    async order(line) {
      if (await send(`order ${listed()}, ${line}`)) deselect();
    },
    /** @this {{amount: string}} @param {string} action @param {string} type */
    async deal(action, type = "") {
      const given = { target: selected(), amount: String(this.amount), type };
      if (this.amount === "" || fight.waiting_for) open(rulingForm(action), given);
      else if (await send(`${action} ${listed()} +${this.amount} ${type}`)) this.amount = "";
    },
    inflict: () => open(rulingForm("condition"), { target: selected() }),
  },
  template: `
    <section class="selection" :aria-label="t('hordes.selection')">
      <header><h3>{{ t("hordes.selected", { count: names.length }) }}</h3>
        <span class="names"><button v-for="name in names" :key="name" class="chip" :aria-label="t('draft.remove', { name })"
          @click="toggleSelected([name])">{{ name }}<Icon of="close" /></button></span>
        <button class="quiet" @click="deselect">{{ t("close") }}</button></header>
      <p v-if="!names.length" class="soft">{{ t("hordes.how") }}</p>
      <template v-else>
        <div role="group" :aria-label="t('hordes.order')"><small>{{ t("hordes.order") }}</small>
          <select v-model="selection.target" :aria-label="t('hordes.target')"><option value="">{{ t("hordes.pick_target") }}</option>
            <option v-for="who in targets" v-show="!names.includes(who.name)" :key="who.name">{{ who.name }}</option></select>
          <button class="primary" :disabled="!selection.target" :title="t('hordes.attack_help')"
            @click="order('attack ' + selection.target)">{{ t("hordes.attack") }}</button>
          <button @click="order('auto')"><Icon of="auto_mode" />{{ t("dock.auto") }}</button>
          <button @click="order('end')">{{ t("hordes.pass") }}</button>
          <input v-model="other" class="other" :aria-label="t('hordes.other')" :placeholder="t('hordes.other')"
            @keydown.enter="other.trim() && order(other)">
        </div>
        <form @submit.prevent="deal('damage', type)"><small>{{ t("hordes.at_once") }}</small>
          <input v-model="amount" type="number" min="0" :aria-label="t('hordes.amount')" :placeholder="t('hp')">
          <select v-model="type" :aria-label="types.label"><option value="">{{ t("hordes.no_type") }}</option>
            <option v-for="[id, label] in types.options" :value="id">{{ label }}</option></select>
          <button>{{ t("action.damage") }}</button>
          <button type="button" @click="deal('heal')">{{ t("action.heal") }}</button>
          <button type="button" @click="inflict">{{ t("hordes.condition") }}</button>
          <button v-for="each in effects" :key="each.id" type="button" class="chip" :aria-label="t('sheet.clear', each)"
            :title="t('sheet.clear', each)" @click="send('clear ' + listed() + ', ' + each.id)">{{ each.label }}<Icon of="close" /></button>
        </form>
      </template>
    </section>`,
});
