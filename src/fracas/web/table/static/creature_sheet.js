// A creature's sheet: the same stat block for its player and for the GM.
import { Said } from "./explained.js";
import { Hand } from "./hand.js";
import { setPicture } from "./pictures.js";
import { Rulings, StandingAnswers, Wound } from "./sheet_controls.js";
import { ask, component } from "./store.js";
import { Badge, Health, Purse } from "./tokens.js";

/** @typedef {import("./pictures.js").Pictured} Pictured */

/** The shape of `SheetReply`, while none has come. */
const BLANK = { numbers: [], scores: [], skills: [], groups: [], conditions: {} };

/** The GM changes the picture by clicking it. */
const Portrait = component({
  components: { Badge },
  props: ["who"],
  methods: {
    /**
     * @this {{who: Pictured}}
     * @param {HTMLInputElement} input
     */
    async take(input) {
      if (input.files?.length) await setPicture(this.who, input.files[0]);
      input.value = "";
    },
  },
  template: `
    <label v-if="fight.gm" class="portrait" :title="t('sheet.change_picture')"><Badge :who="who" /><Icon of="photo_camera" />
      <input class="unseen" type="file" accept="image/png,image/jpeg,image/webp" :aria-label="t('sheet.change_picture')"
        @change="take($event.target)"></label>
    <span v-else class="portrait"><Badge :who="who" /></span>`,
});

const Conditions = component({
  components: { Said },
  props: ["who", "origins"],
  template: `
    <section v-if="who.effects.length"><h2>{{ t("sheet.conditions") }}</h2>
      <p v-for="each in who.effects" class="effect">
        <span><b>{{ each.label }}</b> <small v-for="origin in origins[each.id]" class="origin">{{ origin }}</small>
          <Said :of="each.said" /></span>
        <button v-if="fight.gm" class="quiet" :aria-label="t('sheet.clear', each)" :title="t('sheet.clear', each)"
          @click="send('clear ' + who.name + ' ' + each.id)"><Icon of="close" /></button></p>
    </section>`,
});

const Abilities = component({
  components: { Said },
  props: ["groups"],
  template: `
    <section v-for="group in groups" :key="group.title" class="powers"><h2>{{ group.title }}</h2>
      <p v-for="each in group.abilities" :key="each.name"><b>{{ each.name }}</b>
        <span class="facts">{{ each.facts.join(" · ") }}</span> <Said :of="each" /></p>
    </section>`,
});

const Figures = {
  props: ["of"],
  template: `<dl v-if="of.length"><div v-for="[label, value] in of"><dt>{{ label }}</dt><dd>{{ value }}</dd></div></dl>`,
};

export const Sheet = component({
  components: { Abilities, Conditions, Figures, Hand, Health, Portrait, Purse, Rulings, StandingAnswers, Wound },
  props: ["who", "given"],
  emits: ["focus-on"],
  data: () => ({ loaded: BLANK, of: "", requests: 0 }),
  // Numbers and prices change in a fight, so the block is asked for again with each new view,
  // but only while it shows: most of the time, a phone is on another tab.
  watch: { wanted: { handler: "load", immediate: true } },
  computed: {
    /** @this {{who: Pictured, given?: object, fight: {stamp: string}, screen: {narrow: boolean, tab: string}}} */
    wanted() {
      const { narrow, tab } = this.screen;
      return this.given || (narrow && tab !== "sheet") ? "" : `${this.who.name} ${this.fight.stamp}`;
    },
    /** @this {{who: Pictured, given?: object, loaded: typeof BLANK, of: string}} */
    block() {
      return this.given ?? (this.of === this.who.name ? this.loaded : BLANK);
    },
  },
  methods: {
    /** @this {{who: Pictured, wanted: string, requests: number}} */
    async load() {
      if (!this.wanted) return;
      const [{ name }, request] = [this.who, ++this.requests];
      const loaded = await ask("sheet", { name }).catch(() => null);
      if (loaded && request === this.requests) Object.assign(this, { loaded, of: name });
    },
  },
  template: `
    <section class="details" :aria-label="t('sheet.title')">
      <header><Portrait :who="who" />
        <div><h3>{{ who.name }}</h3><Health :who="who" /></div>
        <button v-if="who.yours && fight.menu && fight.menu.actor !== who.name" class="quiet" @click="$emit('focus-on', who.name)"
          :title="t('sheet.act_as', { name: who.name })" :aria-label="t('sheet.act_as', { name: who.name })"><Icon of="sports_esports" /></button>
      </header>
      <small v-if="who.alias">{{ t("sheet.alias", { name: who.alias }) }}</small>
      <template v-if="fight.gm"><Wound :who="who" /><Rulings :who="who" /><StandingAnswers :who="who" /></template>
      <Figures class="key-numbers" :of="block.numbers" />
      <template v-if="screen.narrow || fight.menu?.actor !== who.name">
        <Purse v-if="who.budget && who.status !== 'dead'" :who="who" /><Hand v-if="who.hand.length" :cards="who.hand" />
      </template>
      <Conditions :who="who" :origins="block.conditions" />
      <Figures class="scores" :of="block.scores" />
      <section v-if="who.weapons?.length"><h2>{{ t("sheet.weapons") }}</h2>
        <p v-for="[name, facts] in who.weapons" class="gear"><b>{{ name }}</b> <small>{{ facts }}</small></p></section>
      <p v-else-if="who.held.length" class="gear">{{ t("sheet.held") }} <small>{{ who.held.join(", ") }}</small></p>
      <Abilities :groups="block.groups" />
      <p v-for="[label, listed] in who.lists?.filter(([label]) => !block.groups.some(({ title }) => title === label))" class="gear">{{ label }} <small>{{ listed }}</small></p>
      <section v-if="block.skills.length"><h2>{{ t("sheet.skills") }}</h2><Figures class="skills" :of="block.skills" /></section>
      <StandingAnswers v-if="who.yours && !fight.gm" :who="who" />
    </section>`,
});
