// The element that NiceGUI mounts. It loads the page, and carries its calls.
import { markRaw } from "vue";
import { connect, receive } from "/assets/builder/remote.js";
import { recoverDrafts } from "/assets/builder/unsaved.js";

export default {
  props: ["setup"],
  data: () => ({ page: null }),
  methods: { receive },
  async mounted() {
    connect(this.setup);
    if (await recoverDrafts()) return;
    this.page = markRaw((await import(`/assets/${this.setup.page}/page.js`)).default);
  },
  template: `<div class="remote"><component :is="page" v-if="page" /><progress v-else class="loading"></progress></div>`,
};
