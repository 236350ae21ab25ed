// A creature: on the map, in the order, and as the small parts that other panels reuse.
import { computed } from "vue";
import { pickCreature } from "./drafts.js";
import { placeOf } from "./geometry.js";
import { marksFor } from "./marks.js";
import { pictureOf } from "./pictures.js";
import { component, fight, t } from "./store.js";

const FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
// How full a bar is drawn for a foe whose HP are only given in words.
const HEALTH = { unhurt: 1, hurt: 0.7, bloodied: 0.38, near_death: 0.14 };

// By way of a text, so that tokens are redrawn when the names change, and not at every wound.
const names = computed(() => JSON.stringify(fight.creatures.map((who) => who.name)));
const marks = computed(() => marksFor(JSON.parse(names.value)));
const initials = (name) => marks.value.get(name) ?? "";
const copyNumber = (name) => / (\d+)$/.exec(name)?.[1];
export const share = (who) => (who.max_hp ? who.hp / who.max_hp : HEALTH[who.health] ?? 0);
const looks = (who) => [who.hero ? "hero" : "foe", who.status, { concealed: who.hidden, unaware: who.unaware }];
export const hpWords = (who) => (who.max_hp && who.status === "up" ? `${who.hp}/${who.max_hp}` : who.health_words);

export const Badge = component({
  props: ["who"],
  methods: { copyNumber, initials, looks, pictureOf },
  template: `
    <span class="badge" :class="[looks(who), { pictured: who.picture }]" aria-hidden="true">
      <template v-if="who.picture"><img :src="pictureOf(who)" alt=""><small>{{ copyNumber(who.name) }}</small></template>
      <template v-else>{{ initials(who.name) }}</template></span>`,
});

export const Health = component({
  props: ["who"],
  methods: { share, hpWords },
  template: `
    <span v-if="who.dying" class="dying">
      <Icon of="heart_broken" />{{ t("order.dying", who.dying) }}
    </span>
    <span v-else class="health" :class="{ vague: !who.max_hp, low: share(who) < 0.3 }">
      <span class="meter"><i :style="{ width: 100 * share(who) + '%' }"></i></span>
      <span class="figure">{{ hpWords(who) }}<template v-if="who.temporary_hp"> +{{ who.temporary_hp }}</template></span>
    </span>`,
});

/** What is left to spend: this turn's budget as pips, then the resources that last. */
export const Purse = component({
  props: ["who"],
  template: `
    <span class="purse">
      <span v-for="each in who.budget" :class="{ spent: !each.amount }">
        <span class="pips" role="img" :aria-label="each.amount">
          <i v-for="n in Math.min(8, Math.max(1, each.amount))" :class="{ on: each.amount }"></i></span>
        {{ each.label }}</span>
      <span v-if="who.movement != null" :class="{ spent: !who.movement }" :title="t('dock.movement')">
        <Icon of="directions_walk" />{{ t("squares", { count: who.movement }) }}</span>
      <span v-for="each in who.resources.filter(({ id }) => !fight.camp_resources?.includes(id))">{{ each.label }}
        <b>{{ each.amount }}<template v-if="each.most">/{{ each.most }}</template></b></span>
    </span>`,
});

export const Row = component({
  components: { Badge, Health },
  props: ["who", "acting", "chosen"],
  methods: { pickCreature, looks },
  template: `
    <li>
      <button class="creature" :class="[looks(who), { acting, chosen, played: who.has_played, own: who.name === screen.setup.links.hero }]"
          :data-creature="who.name" :aria-current="acting" @click="pickCreature(who.name, $event)">
        <Badge :who="who" />
        <span class="about">
          <span class="line">
            <b>{{ who.name }}</b>
            <span v-if="who.unaware" :title="t('order.unaware')"><Icon of="bedtime" />
              <span class="unseen">{{ t("order.unaware") }}</span></span>
            <span v-if="who.hidden" :title="t('order.hidden')"><Icon of="visibility_off" />
              <span class="unseen">{{ t("order.hidden") }}</span></span>
            <Icon v-if="acting" of="play_arrow" /><small v-else class="rank">{{ fight.phase && !who.initiative ? "" : who.initiative }}</small>
          </span>
          <small v-if="who.alias && !screen.narrow">{{ t("hordes.aliases", { pairs: who.alias }) }}</small>
          <Health :who="who" />
          <span v-if="who.effects.length" class="effects">
            <span v-for="each in who.effects" class="chip" :title="each.summary">{{ each.label }}</span></span>
        </span>
      </button>
    </li>`,
});

export const Token = component({
  props: ["who", "acting", "chosen", "marked"],
  methods: { copyNumber, initials, looks, pictureOf, share },
  computed: {
    placed() {
      const { x, y } = placeOf(this.who.at);
      const { size, status } = this.who;
      return `translate(${x + size / 2}px, ${y + size / 2}px) scale(${size * (status === "dead" ? 0.7 : 1)})`;
    },
    turned() {
      return `rotate(${45 * FACINGS.indexOf(this.who.facing)})`;
    },
    summary() {
      const { name, at, facing_words: facing, effects } = this.who;
      const parts = [name, at, hpWords(this.who), facing && t("map.facing", { facing })];
      return [...parts, ...effects.map((each) => each.label)].filter(Boolean).join(", ");
    },
  },
  template: `
    <g class="token" :class="looks(who)" :style="{ transform: placed }" :data-token="who.name">
      <title>{{ summary }}</title>
      <circle v-if="acting" class="halo" r="0.56" />
      <path v-if="chosen || marked" class="sights" :class="{ marked }"
        d="M-.52-.25v-.27h.27M.25-.52h.27v.27M.52.25v.27h-.27M-.25.52h-.27v-.27" />
      <path v-if="who.facing && who.status === 'up'" class="facing" :transform="turned" d="M0-.7.2-.36h-.4z" />
      <circle v-if="who.hero" class="body" r="0.4" />
      <rect v-else class="body" x="-0.37" y="-0.37" width="0.74" height="0.74" rx="0.15" />
      <template v-if="who.picture">
        <image class="face" :href="pictureOf(who)" x="-0.34" y="-0.34" width="0.68" height="0.68" />
        <text class="copy-number" transform="scale(.01)" x="-22" y="-12">{{ copyNumber(who.name) }}</text></template>
      <text v-else transform="scale(.01)" y="9" :class="{ long: initials(who.name).length > 2 }">{{ initials(who.name) }}</text>
      <path v-if="who.status !== 'up'" class="struck" :d="who.status === 'dead' ? 'M-.3-.3.3.3M.3-.3-.3.3' : 'M.3-.3-.3.3'" />
      <template v-else>
        <path class="trough" d="M-.3.36h.6" /><path class="life" :d="'M-.3.36h' + 0.6 * share(who)" />
      </template>
      <g v-if="who.effects.length" class="count" transform="translate(.33 -.33) scale(.01)">
        <circle r="15" /><text y="7">{{ who.effects.length }}</text></g>
    </g>`,
});
