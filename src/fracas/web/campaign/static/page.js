import { component, Trouble } from "/assets/builder/remote.js";
import { Party } from "./party.js";
import { Saves } from "./saves.js";
import { state } from "./store.js";

export default component({
  components: { Party, Saves, Trouble },
  data: () => ({ state }),
  template: `
    <div class="campaign">
      <Party v-if="state.party" :key="state.party.id" /><Saves v-else-if="!state.loading" /><Trouble /></div>`,
});
