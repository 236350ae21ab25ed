// The home page: what this GM is doing, then the ways to something new.
import { reactive } from "vue";
import { chooseEdition, lastEdition } from "/assets/builder/last_edition.js";
import { attempt, call, component, setup, status, Trouble, t, upload } from "/assets/builder/remote.js";
import { onDrop } from "/static/drop.js";

const FIGHTS_IN_SIGHT = 4;

const Tile = component({
  props: ["icon", "title", "detail"],
  template: `
    <button class="tile"><Icon :of="icon" /><span><strong>{{ title }}</strong><small>{{ detail }}</small><slot /></span></button>`,
});

export default component({
  components: { Tile, Trouble },
  setup() {
    const { fights, games, problem } = setup.opening;
    /** @param {{id: string, editions: string[][]}} game */
    const usualEdition = ({ id, editions }) => [id, lastEdition(id, editions)];
    let starting = false; // a double click starts one fight

    /** @param {string} name @param {string[]} given */
    async function start(name, ...given) {
      if (starting) return;
      starting = true;
      await attempt(() => call(name, ...given));
      starting = false;
    }
    /** @param {File[]} [files] */
    const take = (files) => attempt(() => upload(files).then(() => call("take_dropped")));

    onDrop(t("builder.drop"), take);
    status.problem = problem;
    return {
      ...setup.opening,
      base: setup.base,
      recent: fights.slice(0, FIGHTS_IN_SIGHT),
      older: fights.slice(FIGHTS_IN_SIGHT),
      editions: reactive(Object.fromEntries(games.map(usualEdition))),
      go: (/** @type {string} */ slug) => location.assign(slug ? `${setup.base}/${slug}` : setup.base),
      toCamp: (/** @type {string} */ id) => location.assign(`${setup.base}/campaign?party=${encodeURIComponent(id)}`),
      chooseEdition,
      start,
      take,
    };
  },
  template: `
    <div class="stack home">
      <template v-if="under_way || parties.length">
        <h2>{{ t("home.tonight") }}</h2>
        <div class="cards">
          <Tile v-if="under_way" class="under-way" icon="play_circle" :title="under_way.name" :detail="under_way.detail" @click="go('')">
            <small class="now">{{ t(over ? "home.over" : "home.under_way") }}</small></Tile>
          <Tile v-for="party in parties" :key="party.id" icon="groups" :title="party.name" :detail="party.detail" @click="toCamp(party.id)">
            <small v-if="party.out" class="now">{{ t("home.out", { name: party.out }) }}</small></Tile></div></template>
      <template v-if="prepared.length">
        <div class="strip"><h2>{{ t("home.prepared") }}</h2>
          <a v-if="more_prepared" class="end" :href="base + '/library?kind=encounter'">{{ t("home.more", { count: more_prepared }) }}</a></div>
        <div class="cards"><div v-for="each in prepared" :key="each.id" class="panel ready">
          <Tile icon="construction" :title="each.name" :detail="each.detail" @click="go('builder?encounter=' + each.id)" />
          <Tool icon="play_arrow" :label="t('home.play', each)" @click="start('play', each.id)" /></div></div></template>
      <h2>{{ t("home.your_own") }}</h2>
      <div class="cards">
        <Tile v-for="page in pages" :key="page.slug" :icon="page.icon" :title="page.title" :detail="page.pitch" @click="go(page.slug)" />
        <Tile class="dashed" icon="upload_file" :title="t('home.upload')" :detail="t('home.upload_pitch')" @click="take()" /></div>
      <template v-if="recent.length">
        <h2>{{ t("home.continue") }}</h2>
        <div class="cards"><Tile v-for="each in recent" :key="each.id" icon="history" :title="each.name" :detail="each.detail" @click="start('resume', each.id)" /></div>
        <details v-if="older.length"><summary>{{ t("home.older") }}</summary>
          <div class="cards"><Tile v-for="each in older" :key="each.id" icon="history" :title="each.name" :detail="each.detail" @click="start('resume', each.id)" /></div></details></template>
      <h2>{{ t("home.examples") }}</h2>
      <div class="cards"><section v-for="game in games" :key="game.id" class="panel shelf" :data-game="game.id"><h3>{{ game.title }}</h3>
        <button v-for="each in game.examples" class="row-button" @click="start('start', each.id, editions[game.id])">
          <span>{{ each.name }}</span><Icon of="arrow_forward" /></button>
        <div v-if="game.editions.length" class="strip edition-choice">
          <button v-for="[id, name] in game.editions" :aria-pressed="editions[game.id] === id" @click="editions[game.id] = chooseEdition(game.id, id)">{{ name }}</button></div></section></div>
      <Trouble />
    </div>`,
});
