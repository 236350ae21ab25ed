// The library: a search, and a row for each thing found.
import { reactive, shallowRef, watch } from "vue";
import { attempt, call, component, setup, status, Trouble, t, upload } from "/assets/builder/remote.js";
import { onDrop } from "/static/drop.js";
import { EntryForm } from "./entry_form.js";

/** @typedef {{id: string, kind: string, name: string}} Listed */

const PAGE = 50;
/** @type {Record<string, string>} */
const ICONS = {
  encounter: "construction",
  creature: "pets",
  ability: "auto_awesome",
  item: "backpack",
  condition: "healing",
  map: "map",
  picture: "image",
};
const TOOLS = {
  rename: "sell",
  duplicate: "content_copy",
  go_back: "history",
  export: "download",
  discard: "delete_outline",
};

export default component({
  components: { EntryForm, Trouble },
  setup() {
    const asked = new URLSearchParams(location.search).get("kind");
    const kind = setup.opening.kinds.includes(asked) ? asked : "";
    const query = reactive({ text: "", kind, system: "", trash: false, limit: PAGE });
    const found = shallowRef(null);
    const editing = shallowRef(/** @type {object | null} */ (null));

    async function search() {
      const sent = JSON.stringify(query);
      const reply = await call("search", query.text, query.kind, query.system, query.trash, query.limit);
      if (sent === JSON.stringify(query)) found.value = reply;
    }
    /** @param {string} name @param {string[]} given */
    const act = (name, ...given) => attempt(() => call(name, ...given).finally(search));
    /** @param {string} slug */
    const go = (slug) => location.assign(`${setup.base}/${slug}`);

    /** @param {string} name @param {unknown[]} given */
    const edit = (name, ...given) =>
      attempt(async () => {
        const opened = await call(name, ...given);
        const { system, edition } = opened.rules;
        if (opened.kind === "encounter") return go(`builder?new&system=${system}&edition=${edition}`);
        editing.value = { opened, forms: await call("forms", system, edition) };
      });
    /** @param {Listed} record */
    function open({ id, kind }) {
      if (kind === "encounter") go(`builder?encounter=${id}`);
      else if (kind === "map" || kind === "picture") go(`builder?new&map=${id}`);
      else edit("open_entry", id);
    }
    function close() {
      editing.value = null;
      attempt(search);
    }
    /** @param {File[]} [files] */
    function take(files) {
      if (editing.value) status.problem = t("library.form_open");
      else attempt(() => upload(files).then(() => act("take_dropped")));
    }

    watch(query, () => attempt(search), { immediate: true });
    onDrop(t("builder.drop"), take);
    status.problem = setup.opening.problem;
    return { ...setup.opening, ICONS, TOOLS, query, found, editing, act, edit, open, close, take };
  },
  template: `
    <div class="stack library">
      <div class="strip heading"><h1>{{ t("library.title") }}</h1>
        <button class="end" :title="t('library.back_up_told')" @click="act('back_up')"><Icon of="archive" />{{ t("library.back_up") }}</button>
        <button @click="take()"><Icon of="upload_file" />{{ t("library.import") }}</button>
        <button class="primary" @click="edit('new_entry', query.kind, query.system)"><Icon of="add" />{{ t("library.new") }}</button></div>
      <div class="strip">
        <input class="search" type="search" v-model="query.text" autofocus :aria-label="t('builder.search')" :placeholder="t('library.search')">
        <select v-model="query.system" :aria-label="t('builder.game')"><option value="">{{ t("library.every_game") }}</option>
          <option v-for="[id, title] in games" :value="id">{{ title }}</option></select>
        <button :aria-pressed="query.trash" @click="query.trash = !query.trash"><Icon of="delete_outline" />{{ t("library.trash") }}</button></div>
      <div class="strip kinds">
        <button v-for="kind in ['', ...kinds]" :aria-pressed="query.kind === kind" @click="query.kind = kind">{{ t("library.kinds." + (kind || "all")) }}</button>
        <small v-if="found" class="end" role="status">{{ t("library.found", { count: found.total }) }}</small>
        <button v-if="query.trash && found?.total" class="danger" @click="act('empty_trash')">{{ t("library.empty_trash") }}</button></div>
      <ul v-if="found?.total" class="panel records"><li v-for="each in found.records" :key="each.id">
        <button class="row-button" :disabled="query.trash" @click="open(each)"><Icon :of="ICONS[each.kind]" />
          <span><b>{{ each.name }}</b><small>{{ t("library.kind." + each.kind) }} · {{ each.detail }}</small></span></button>
        <button v-for="tag in each.tags" class="chip" @click="query.text = tag">{{ tag }}</button>
        <button v-if="query.trash" @click="act('restore', each.id)"><Icon of="restore_from_trash" />{{ t("library.restore") }}</button>
        <div v-else class="tools">
          <Tool v-if="each.kind === 'encounter'" icon="play_arrow" :label="t('library.tool.play', each)" @click="act('play', each.id)" />
          <Tool v-for="(icon, name) in TOOLS" :icon="icon" :label="t('library.tool.' + name, each)" @click="act(name, each.id)" /></div></li></ul>
      <div v-else-if="found" class="nowhere"><Icon of="local_library" />
        <p>{{ t(query.text || query.trash || query.kind || query.system ? "builder.nothing_found" : "library.empty") }}</p></div>
      <button v-if="found?.total > query.limit" class="quiet" @click="query.limit *= 4">{{ t("library.more") }}</button>
      <EntryForm v-if="editing" v-bind="editing" @close="close" />
      <Trouble />
    </div>`,
});
