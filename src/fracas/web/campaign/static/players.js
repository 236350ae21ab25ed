// How often a party's players choose otherwise than the tactics would, which its simulations then follow.
import { reactive } from "vue";
import { attempt, call, component } from "/assets/builder/remote.js";

export const Players = component({
  props: ["party"],
  emits: ["changed"],
  /**
   * @param {{party: {id: string}}} props
   * @param {{emit: (event: string, party: unknown) => void}} context
   */
  setup(props, { emit }) {
    const panel = reactive({ busy: false, problem: "" });
    /** @param {string} name */
    async function ask(name) {
      panel.busy = true;
      await attempt(async () => emit("changed", await call(name, props.party.id)), panel);
      panel.busy = false;
    }
    return { panel, ask };
  },
  template: `
    <section class="panel stack players" :aria-label="t('campaign.players.title')"><h2>{{ t("campaign.players.title") }}</h2>
      <p v-if="party.mistakes" role="status">{{ party.mistakes }}</p>
      <small>{{ t("campaign.players.told") }}</small><Fault :text="panel.problem" />
      <div class="strip">
        <button :disabled="panel.busy" @click="ask('calibrate')">{{ t("builder.trial." + (panel.busy ? "calibrate_going" : "calibrate")) }}</button>
        <button v-if="party.mistakes" class="quiet" :disabled="panel.busy" @click="ask('forget_mistakes')">{{ t("campaign.players.forget") }}</button></div>
    </section>`,
});
