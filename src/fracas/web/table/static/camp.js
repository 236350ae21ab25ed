// A player's screen between fights. NiceGUI serves this file from another folder.
import { Sheet } from "/static/creature_sheet.js";
import { component, receive, start } from "/static/store.js";

export default component({
  components: { Sheet },
  props: ["setup"],
  /** @this {{setup: object}} */
  created() {
    start(this.setup);
  },
  methods: { receive },
  template: `
    <div class="between-fights">
      <p class="soft">{{ t("camp.told") }}</p>
      <section class="news panel" role="log" tabindex="0" :aria-label="t('log.title')">
        <p v-for="lines in fight.story"><span v-for="line in lines">{{ line }}</span></p></section>
      <Sheet class="panel" :who="fight.creatures[0]" :given="fight.sheet" />
    </div>`,
});
