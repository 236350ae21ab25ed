// What abilities, items, traits and conditions do, as the server words them.
import { ask, component } from "./store.js";

/** @typedef {{name: string, left: number | null, description: string, enforced: string, text: string}} Power */

/** The sentence, a mark if some of it is left to the GM, and its author's own description. */
export const Said = component({
  props: ["of"],
  template: `
    <span class="said"><span v-if="of.enforced !== 'full'" class="chip">{{ t("enforced." + of.enforced) }}</span>
      {{ of.description }} <q v-if="of.text">{{ of.text }}</q></span>`,
});

/** Prices and weapons change in a fight, so the list is asked for again with each new view. */
export const Powers = component({
  components: { Said },
  props: ["who"],
  data: () => ({ powers: [], of: "" }),
  watch: { "who.name": { handler: "load", immediate: true }, "fight.stamp": "load" },
  methods: {
    /** @this {{who: {name: string}, powers: Power[], of: string}} */
    async load() {
      const { name } = this.who;
      const reply = await ask("explained", { name }).catch(() => null);
      if (reply && name === this.who.name) Object.assign(this, { powers: reply.explained, of: name });
    },
  },
  template: `
    <details v-if="of === who.name && powers.length" class="powers" open><summary>{{ t("sheet.powers") }}</summary>
      <p v-for="each in powers" :key="each.name"><b>{{ each.name }}</b>
        <small v-if="each.left !== null"> ×{{ each.left }}</small> <Said :of="each" /></p>
    </details>`,
});
