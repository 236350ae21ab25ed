// The real dice that the GM has typed ahead, which the next rolls will take.
import { component } from "./store.js";

export const QueuedDice = component({
  template: `
    <p class="queued-dice" role="status"><Icon of="casino" />
      <span>{{ t("dice.queued", { faces: fight.dice.join(" ") }) }}</span>
      <button class="quiet" :aria-label="t('dice.empty')" :title="t('dice.empty')" @click="send('dice clear')"><Icon of="close" /></button></p>`,
});
