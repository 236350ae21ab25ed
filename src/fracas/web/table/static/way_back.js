// Under the winner's banner, for the GM: the heroes' way back to their party.
import { component } from "./store.js";

export const WayBack = component({
  emits: ["go"],
  template: `
    <div v-if="fight.way_back" class="homecoming planned">
      <details v-if="fight.way_back.lines.length" open><summary>{{ t("winner.changes") }}</summary>
        <ul tabindex="0"><li v-for="line in fight.way_back.lines">{{ line }}</li></ul></details>
      <button :class="{ primary: !fight.way_back.back }" @click="$emit('go')"><Icon of="groups" />
        {{ t(fight.way_back.back ? "winner.at_camp" : "winner.bring_back", fight.way_back) }}</button></div>
    <a v-else class="homecoming" :href="screen.setup.links.party"><Icon of="groups" />{{ t("winner.party") }}</a>`,
});
