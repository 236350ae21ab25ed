// The builder's dialog about the kept copy of the game's data: what it holds, and replacing it.
import { computed, reactive, watch } from "vue";
import { kept, loadCopy, picksIn } from "./content.js";
import { Enforced } from "./picked.js";
import { NoCopy } from "./picker.js";
import { attempt, call, component, upload } from "./remote.js";
import { adopt, flush, state } from "./store.js";

const LEVELS = ["full", "part", "text"];

/** For each kind: how many entries, then how many at each level. A tree has no level. */
function counts() {
  const entries = kept.listing?.entries ?? [];
  return [...new Set(entries.map(({ kind }) => kind))].map((kind) => {
    const alike = entries.filter((each) => each.kind === kind);
    const at = (/** @type {string} */ level) =>
      alike.filter(({ checked, enforced }) => checked && enforced === level).length;
    return { kind, figures: [alike.length, ...LEVELS.map((level) => at(level) || "—")] };
  });
}

export const Copy = component({
  components: { Enforced, NoCopy },
  setup() {
    const dialog = reactive({ open: false, problem: "", changes: /** @type {string[]} */ ([]) });
    watch(
      () => state.forms,
      (forms) => attempt(() => loadCopy(forms)),
      { immediate: true },
    );
    async function send() {
      await upload();
      await flush();
      const { draft, changes } = await call("with_copy");
      dialog.changes = changes;
      await Promise.all([adopt(draft), loadCopy(state.forms, true)]);
    }
    async function forget() {
      await flush();
      await adopt(await call("without_copy"));
      dialog.changes = [];
      await loadCopy(state.forms, true);
    }
    return {
      state,
      kept,
      dialog,
      LEVELS,
      counts: computed(counts),
      used: computed(() => state.draft.combatants.flatMap(Object.values).flatMap(picksIn).length > 0),
      send: () => attempt(send, dialog),
      forget: () => attempt(forget, dialog),
      download: () => attempt(() => call("download_copy"), dialog),
      close: () => Object.assign(dialog, { open: false, problem: "", changes: [] }),
    };
  },
  template: `
    <button v-if="state.forms.content" @click="dialog.open = true"><Icon of="menu_book" />{{ t("builder.content.title") }}</button>
    <Modal v-if="dialog.open" class="copy" :title="t('builder.content.title')" @close="close">
      <Fault :text="dialog.problem" />
      <section v-if="dialog.changes.length" class="panel proposal" role="status"><h2>{{ t("builder.content.changes") }}</h2>
        <ul><li v-for="change in dialog.changes">{{ change }}</li></ul></section>
      <NoCopy v-if="!kept.listing" @upload="send" />
      <template v-else>
        <div class="strip"><Icon of="folder_zip" /><b>{{ kept.listing.file }}</b>
          <Tool class="end" icon="download" :label="t('builder.content.download')" @click="download" />
          <Tool icon="delete_outline" :disabled="used" :label="t(used ? 'builder.content.in_use' : 'builder.content.forget')" @click="forget" /></div>
        <table><thead><tr><th>{{ t("builder.content.kind") }}</th><th>{{ t("builder.content.total") }}</th>
            <th v-for="level in LEVELS"><Enforced :level="level" /></th></tr></thead>
          <tbody><tr v-for="{ kind, figures } in counts"><th scope="row">{{ kind }}</th><td v-for="figure in figures">{{ figure }}</td></tr></tbody></table>
        <details v-if="kept.listing.warnings.length"><summary class="warn">{{ t("builder.content.left_out", { count: kept.listing.warnings.length }) }}</summary>
          <ul><li v-for="warning in kept.listing.warnings">{{ warning }}</li></ul></details>
        <small>{{ t("builder.content.how") }} {{ kept.limits }}</small></template>
      <template v-if="kept.listing" #footer><button @click="send"><Icon of="upload_file" />{{ t("builder.content.replace") }}</button>
        <button class="primary" @click="close">{{ t("builder.done") }}</button></template></Modal>`,
});
