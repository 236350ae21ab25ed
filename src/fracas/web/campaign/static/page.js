import { attempt, call, component, status, t, Trouble, upload } from "/assets/builder/remote.js";
import { onDrop } from "/static/drop.js";
import { Party } from "./party.js";
import { Saves } from "./saves.js";
import { refresh, state } from "./store.js";

export default component({
  components: { Party, Saves, Trouble },
  data: () => ({ state }),
  mounted() {
    onDrop(t("builder.drop"), (files) => attempt(() => this.takeDropped(files)));
  },
  methods: {
    /** A hero's open form may hold changes that are not saved, so it has to be left first. */
    async takeDropped(files) {
      if (document.querySelector("dialog.drawer[open]")) return void (status.problem = t("campaign.form_open"));
      document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
      await upload(files);
      await call("take_dropped", state.party?.id ?? "").finally(refresh);
    },
  },
  template: `
    <div class="campaign">
      <Party v-if="state.party" :key="state.party.id" /><Saves v-else-if="!state.loading" /><Trouble /></div>`,
});
