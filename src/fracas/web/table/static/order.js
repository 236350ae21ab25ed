// The order of play, where copies of a creature share a row, and the GM's button that plays the foes.
import { pickCreature } from "./drafts.js";
import { deselect, isChosen, selection, toggleSelected } from "./selection.js";
import { component, creatureNamed, fight, t } from "./store.js";
import { Badge, hpWords, Row, share } from "./tokens.js";
import { Waves } from "./waves.js";

/** @typedef {{name: string, alias: string | null, hero: boolean, side: string, status: string, effects: {label: string}[]}} Creature */
/** @typedef {{key: string, kind: string, members: Creature[]}} Family */

/** Those of a side whose names differ by a number alone, by the place of the first. */
function families() {
  /** @type {Map<string, Family>} */
  const found = new Map();
  for (const who of /** @type {Creature[]} */ (fight.order.map(creatureNamed))) {
    const kind = who.hero ? who.name : who.name.replace(/ \d+$/, "");
    const key = JSON.stringify([who.side, kind]);
    found.set(key, { key, kind, members: [...(found.get(key)?.members ?? []), who] });
  }
  return [...found.values()];
}

/** @param {Creature} who */
const isActing = (who) => fight.actors.includes(who.name);

const Copy = component({
  components: { Badge },
  props: ["who"],
  methods: { isActing, isChosen, pickCreature, share },
  computed: {
    /** @this {{who: Creature}} */
    summary() {
      return [this.who.name, hpWords(this.who), ...this.who.effects.map((each) => each.label)].join(", ");
    },
  },
  template: `
    <button class="copy" :class="[who.status, { acting: isActing(who), chosen: isChosen(who.name), played: who.has_played, low: share(who) < 0.3 }]"
        :data-creature="who.name" :aria-current="isActing(who)" :aria-label="summary" :title="summary" @click="pickCreature(who.name, $event)">
      <Badge :who="who" /><span class="meter"><i :style="{ width: 100 * share(who) + '%' }"></i></span>
      <b v-if="who.effects.length && who.status !== 'dead'">{{ who.effects.length }}</b>
    </button>`,
});

const Horde = component({
  components: { Copy },
  props: ["family"],
  emits: ["unfold"],
  methods: { isActing, toggleSelected },
  computed: {
    /** @this {{family: Family}} */
    alive() {
      return this.family.members.filter((who) => who.status !== "dead").length;
    },
    /** Players number copies as they meet them. @this {{family: Family}} */
    aliases() {
      const numberOf = (/** @type {string} */ name) => / (\d+)$/.exec(name)?.[1];
      return this.family.members
        .map(({ name, alias }) => ({ own: numberOf(name), theirs: numberOf(alias ?? "") }))
        .filter(({ theirs }) => theirs)
        .map((pair) => t("hordes.alias", pair));
    },
  },
  template: `
    <li class="horde" :class="{ up: family.members.some(isActing) }" :data-horde="family.kind">
      <header>
        <component :is="fight.gm ? 'button' : 'span'" class="kind quiet" :title="fight.gm ? t('hordes.select_all') : null"
            @click="fight.gm && toggleSelected(family.members.map((who) => who.name))">
          <b>{{ family.kind }}</b><small>{{ alive }}/{{ family.members.length }}</small></component>
        <button class="quiet" :aria-label="t('hordes.unfold', family)" :title="t('hordes.unfold', family)" @click="$emit('unfold')"><Icon of="unfold_more" /></button>
      </header>
      <div><Copy v-for="who in family.members" :key="who.name" :who="who" /></div>
      <small v-if="aliases.length && !screen.narrow">{{ t("hordes.aliases", { pairs: aliases.join(", ") }) }}</small>
    </li>`,
});

const Controls = component({
  data: () => ({ selection }),
  methods: { deselect },
  template: `
    <div class="foes">
      <button v-if="fight.orders.foe_up || !fight.orders.left" :disabled="!fight.orders.foe_up" :title="t('hordes.play_help')"
        @click="send('auto foes all round')"><Icon v-if="!fight.orders.left" of="fast_forward" />{{ t("hordes.play") }}</button>
      <button v-if="fight.orders.left" :class="{ quiet: fight.orders.foe_up }" :aria-label="t('hordes.stop')" :title="t('hordes.stop_help')"
        @click="send('stop')"><Icon of="stop_circle" />{{ fight.orders.foe_up ? "" : t("hordes.stop") }}</button>
      <button class="quiet" :aria-pressed="selection.open" :aria-label="t('hordes.select')" :title="t('hordes.select')"
        @click="selection.open ? deselect() : (selection.open = true)"><Icon of="checklist" /></button>
    </div>`,
});

export const Order = component({
  components: { Controls, Horde, Row, Waves },
  data: () => ({ unfolded: [] }),
  methods: { isActing, isChosen },
  computed: {
    /** Unfolded copies go back to their own places. @this {{unfolded: string[]}} */
    rows() {
      const folded = families().filter(({ key, members }) => members.length > 1 && !this.unfolded.includes(key));
      return fight.order.flatMap((/** @type {string} */ name) => {
        const family = folded.find(({ members }) => members.some((who) => who.name === name));
        if (!family) return [{ who: creatureNamed(name) }];
        return family.members[0].name === name ? [{ family }] : [];
      });
    },
  },
  template: `
    <nav class="order" :aria-label="t('order.title')">
      <Controls v-if="fight.gm" />
      <ol><template v-for="{ who, family } in rows" :key="family?.key ?? who.name">
        <Horde v-if="family" :family="family" @unfold="unfolded.push(family.key)" />
        <Row v-else :who="who" :acting="isActing(who)" :chosen="isChosen(who.name)" />
      </template></ol>
      <button v-if="unfolded.length" class="quiet refold" @click="unfolded = []"><Icon of="unfold_less" />{{ t("hordes.fold") }}</button>
      <Waves v-if="fight.waves?.length" />
    </nav>`,
});
