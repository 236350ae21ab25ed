// The reinforcements that are still to come, under the GM's order of play.
import { component, t } from "./store.js";

export const Waves = component({
  methods: {
    /** @param {{name: string, round: number | null}} wave */
    title: (wave) => (wave.round ? t("waves.round", wave) : wave.name),
  },
  template: `
    <section class="waves" :aria-label="t('waves.title')"><h2>{{ t("waves.title") }}</h2>
      <div v-for="wave in fight.waves" :key="wave.name">
        <span><b>{{ title(wave) }}</b><small :title="wave.creatures.join(', ')">{{ wave.creatures.join(", ") }}</small></span>
        <button :aria-label="t('waves.send_named', { name: title(wave) })" @click="send('wave ' + wave.name)">{{ t("waves.send") }}</button>
        <button class="quiet" :aria-label="t('waves.cancel', { name: title(wave) })" :title="t('waves.cancel', { name: title(wave) })"
          @click="send('wave ' + wave.name + ' cancel')"><Icon of="close" /></button></div></section>`,
});
