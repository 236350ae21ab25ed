// Who is acting, what they have left, and everything that they can do.
import { Draft } from "./draft.js";
import { CHECKS, fill, formOf, hasTheFloor, isLegal, isMajor, kinOf, menuForm, open, rulingForm } from "./drafts.js";
import { component, creatureNamed, fight, screen, t } from "./store.js";
import { Badge, Purse } from "./tokens.js";

const ENDINGS = ["no", "end"];
const ROOM = { narrow: 9, wide: 22 }; // buttons that fit in the dock
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A hand of cards. While a draft has a field for cards, they can be picked. */
export const Hand = component({
  props: ["cards", "live"],
  data: () => ({ SUITS }),
  methods: {
    /** The decks may hold the same card twice: its second copy is picked by its second mention. */
    isPicked(card, n) {
      const mentions = [screen.draft.values[this.field.name]].flat().filter((id) => id === card.id);
      return mentions.length > this.cards.slice(0, n).filter((each) => each.id === card.id).length;
    },
    pick(card, n) {
      if (this.field.kind === "term") return fill(this.field.name, card.id);
      const picked = this.cards.filter((each, place) => this.isPicked(each, place) !== (place === n));
      fill(this.field.name, picked.map((each) => each.id));
    },
  },
  computed: {
    field() {
      const takesThem = (field) => this.cards.every((card) => field.options.some(([id]) => id === card.id));
      return this.live && formOf(screen.draft)?.fields.find(takesThem);
    },
  },
  template: `
    <span class="hand" :class="{ live: field }" role="group" :aria-label="t('dock.hand')">
      <component :is="field ? 'button' : 'span'" v-for="(card, n) in cards" class="card" :class="card.suit"
          :role="field ? null : 'img'" :aria-label="card.label" :title="card.label" data-repeats
          :aria-pressed="field ? isPicked(card, n) : null"
          @click="field && pick(card, n)">{{ card.rank }}<i>{{ SUITS[card.suit] }}</i></component>
    </span>`,
});

const Deed = component({
  props: ["form"],
  methods: { isLegal, open },
  computed: {
    major() {
      return isMajor(this.form);
    },
    /** Something that can be done in another's turn must catch the eye. */
    urgent() {
      const { form } = this;
      return !hasTheFloor() && isLegal(form) && !form.aside && !CHECKS.includes(form.action);
    },
    label() {
      const { action, verb, thing } = this.form;
      if (["attack", "use"].includes(action)) return thing || verb;
      return this.major ? `${verb} ${thing}` : verb;
    },
  },
  template: `
    <button class="deed" :class="{ major, urgent, refused: !isLegal(form) }" :data-action="form.action" @click="open(form)"
        :title="isLegal(form) ? [form.cost, form.facts, form.help].filter(Boolean).join(' · ') : form.offers[0].refusal.text">
      <span>{{ label }}<span v-if="!isLegal(form)" class="unseen"> ({{ t("dock.refused") }})</span></span>
      <small v-if="form.converts && isLegal(form)" class="spends">{{ form.converts }}</small>
      <small v-else-if="major && form.brief">{{ form.brief }}</small>
    </button>`,
});

const drawerOf = (form) => (isMajor(form) ? t("dock.main") : form.cost || t("dock.other"));

export function whoseMove() {
  const { waiting_for: awaited, actors } = fight;
  if (awaited) return awaited.length ? t("dock.waiting", { names: awaited.join(", ") }) : t("dock.waiting_gm");
  return actors.length ? t("dock.turn_of", { names: actors.join(", ") }) : t("dock.gm_plays");
}

export const Dock = component({
  components: { Badge, Deed, Draft, Hand, Purse },
  emits: ["focus-on"],
  data: () => ({ everything: false, drawer: "" }),
  watch: {
    "fight.menu.actor"() {
      this.drawer = "";
    },
  },
  methods: { creatureNamed, hasTheFloor, whoseMove, rulingForm },
  computed: {
    actor: () => creatureNamed(fight.menu?.actor),
    /** The others that this seat could act for now. */
    others: () => fight.actors.filter((name) => name !== fight.menu?.actor && creatureNamed(name).yours),
    /** The action that hands play on: out of an interruption, or else out of the turn. */
    ending: () => !fight.waiting_for && ENDINGS.map(menuForm).find((form) => form && isLegal(form))?.action,
    forms() {
      const held = fight.waiting_for && !fight.menu.granted;
      const all = held ? [] : fight.menu.forms.filter((form) => !ENDINGS.includes(form.action));
      const shown = hasTheFloor() || this.everything ? all : all.filter(isLegal);
      const standsForItsKin = (form) => form === (kinOf(form).find(isLegal) ?? kinOf(form)[0]);
      return shown.filter((form) => isMajor(form) || standsForItsKin(form));
    },
    /** When they do not all fit, the lesser actions are put away by their cost. */
    drawers() {
      if (this.forms.length <= ROOM[screen.narrow ? "narrow" : "wide"]) return [];
      const names = new Set(this.forms.filter((form) => !isMajor(form) && form.cost).map(drawerOf));
      return [t("dock.main"), ...names, t("dock.other")].filter((name) => this.forms.some((form) => drawerOf(form) === name));
    },
    opened() {
      return this.drawers.includes(this.drawer) ? this.drawer : this.drawers[0];
    },
    groups() {
      const shown = this.opened ? this.forms.filter((form) => drawerOf(form) === this.opened) : this.forms;
      return [shown.filter(isMajor), shown.filter((form) => !isMajor(form))];
    },
  },
  template: `
    <section class="dock" :class="{ up: hasTheFloor(), drafting: screen.draft }" :aria-label="t('dock.title')">
      <header v-if="actor">
        <Badge :who="actor" />
        <div class="who"><h3>{{ actor.name }}</h3><Purse :who="actor" /></div>
        <Hand v-if="actor.hand.length" :cards="actor.hand" live />
        <div class="turn">
          <button v-for="name in others.slice(0, 6)" class="quiet other" :title="t('sheet.act_as', { name })"
            :aria-label="t('sheet.act_as', { name })" @click="$emit('focus-on', name)"><Badge :who="creatureNamed(name)" /></button>
          <template v-if="ending">
            <button v-if="fight.gm && ending === 'end'" :title="rulingForm('auto').help" @click="send('auto ' + actor.name)">
              <Icon of="auto_mode" />{{ t("dock.auto") }}</button>
            <button :class="{ primary: !screen.draft }" @click="send(actor.name + ': ' + ending)">{{ t("dock." + ending) }}</button>
            <button v-if="fight.gm && !fight.active && others.length" @click="send('end')">{{ t("dock.end_all") }}</button>
          </template>
        </div>
      </header>
      <Draft v-if="screen.draft" />
      <div v-else-if="actor" class="deeds">
        <p v-if="!hasTheFloor()" class="status" role="status"><Icon of="hourglass_empty" />{{ whoseMove() }}</p>
        <nav v-if="opened" class="drawers"><button v-for="name in drawers" class="quiet" data-repeats
          :aria-pressed="name === opened" @click="drawer = name">{{ name }}</button></nav>
        <div v-for="group in groups" v-show="group.length"><Deed v-for="form in group" :key="form.key" :form="form" /></div>
        <button v-if="!hasTheFloor() && !fight.waiting_for" class="quiet" @click="everything = !everything">{{ t(everything ? "dock.fewer" : "dock.more") }}</button>
      </div>
    </section>`,
});
