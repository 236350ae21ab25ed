// What abilities, items, traits and conditions do, as the server words them.
import { component } from "./store.js";

/** The sentence, a mark if some of it is left to the GM, and its author's own description. */
export const Said = component({
  props: ["of"],
  template: `
    <span class="said"><span v-if="of.enforced !== 'full'" class="chip">{{ t("enforced." + of.enforced) }}</span>
      {{ of.description }} <q v-if="of.text">{{ of.text }}</q></span>`,
});
