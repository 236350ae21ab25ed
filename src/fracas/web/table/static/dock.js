// Who is acting, what they have left, and everything that they can do.
import { cardActions, showCards } from "./cards.js";
import { Draft } from "./draft.js";
import { CHECKS, hasTheFloor, isLegal, isMajor, kinOf, menuForm, open, rulingForm } from "./drafts.js";
import { Hand } from "./hand.js";
import { component, creatureNamed, fight, screen, t } from "./store.js";
import { Badge, Health, Purse } from "./tokens.js";

const ENDINGS = ["no", "end"];
const ROOM = { narrow: 15, wide: 22 }; // small buttons that fit in the dock; a large one counts twice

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
      return !hasTheFloor() && isLegal(form) && !form.aside && Boolean(form.cost) && !CHECKS.includes(form.action);
    },
    label() {
      const { action, verb, thing } = this.form;
      if (["attack", "use"].includes(action)) return thing || verb;
      return this.major ? `${verb} ${thing}` : verb;
    },
  },
  template: `
    <button class="deed" :class="{ major, urgent, refused: !isLegal(form) }" :data-action="form.action" @click="open(form)"
        :title="isLegal(form) ? form.said?.description ?? [form.cost, form.facts, form.help].filter(Boolean).join(' · ') : form.offers[0].refusal.text">
      <span>{{ label }}<span v-if="!isLegal(form)" class="unseen"> ({{ t("dock.refused") }})</span></span>
      <small v-if="form.converts && isLegal(form)" class="spends">{{ form.converts }}</small>
      <small v-else-if="major && form.brief">{{ form.brief }}</small>
    </button>`,
});

export const Dock = component({
  components: { Badge, Deed, Draft, Hand, Health, Purse },
  props: ["cutsIn"],
  emits: ["focus-on"],
  data: () => ({ everything: false, drawer: "" }),
  watch: {
    "fight.menu.actor"() {
      this.drawer = "";
    },
  },
  methods: { creatureNamed, hasTheFloor, open, rulingForm, showCards },
  computed: {
    actor: () => creatureNamed(fight.menu?.actor),
    /** The others that this seat could act for now. */
    others: () => fight.actors.filter((name) => name !== fight.menu?.actor && creatureNamed(name).yours),
    /** The action that hands play on: out of an interruption, or else out of the turn. */
    ending: () => !fight.waiting_for && ENDINGS.map(menuForm).find((form) => form && isLegal(form))?.action,
    /** A turn that may not end yet keeps its button, which says why and lets the GM force it. */
    refusedEnd() {
      return !this.ending && !fight.waiting_for && hasTheFloor() && menuForm("end");
    },
    forms() {
      if (this.cutsIn) return fight.menu.forms.filter((form) => form.timing === "any" && ![...ENDINGS, ...cardActions()].includes(form.action));
      const held = fight.waiting_for && !fight.menu.granted;
      const all = held ? [] : fight.menu.forms.filter((form) => ![...ENDINGS, ...cardActions()].includes(form.action));
      const shown = hasTheFloor() || this.everything ? all : all.filter((form) => isLegal(form) && !CHECKS.includes(form.action));
      const standsForItsKin = (form) => form === (kinOf(form).find(isLegal) ?? kinOf(form)[0]);
      return shown.filter((form) => isMajor(form) || standsForItsKin(form));
    },
    /** What does not all fit is put in drawers. Each cost gets its own only if it must. */
    drawers() {
      const fit = (forms) => forms.length + forms.filter(isMajor).length <= ROOM[screen.wide ? "wide" : "narrow"];
      if (fit(this.forms)) return { "": this.forms };
      const [major, lesser] = [this.forms.filter(isMajor), this.forms.filter((form) => !isMajor(form))];
      const items = major.filter((form) => form.is_item);
      const costs = fit(lesser) ? [] : [...new Set(lesser.map((form) => form.cost).filter(Boolean))].sort();
      const drawers = [
        [t("dock.main"), major.filter((form) => !items.includes(form))],
        [t("dock.items"), items],
        ...costs.map((cost) => [cost, lesser.filter((form) => form.cost === cost)]),
        [t("dock.other"), lesser.filter((form) => !costs.includes(form.cost))],
      ];
      return Object.fromEntries(drawers.filter(([, forms]) => forms.length));
    },
    opened() {
      return this.drawer in this.drawers ? this.drawer : Object.keys(this.drawers)[0];
    },
    groups() {
      const shown = this.drawers[this.opened];
      return [shown.filter(isMajor), shown.filter((form) => !isMajor(form))];
    },
  },
  template: `
    <section class="dock" :class="{ up: hasTheFloor(), drafting: screen.draft }" :aria-label="t('dock.title')">
      <slot name="latest" />
      <header v-if="actor">
        <Badge :who="actor" />
        <div class="who"><h3>{{ actor.name }}</h3><Health v-if="actor.dying" :who="actor" /><Purse v-if="actor.status !== 'dead'" :who="actor" /></div>
        <button v-if="actor.hand.length" class="held" :title="t('bar.cards')" @click="showCards"><Hand :cards="actor.hand" /></button>
        <div class="turn">
          <button v-for="name in others.slice(0, 6)" class="quiet other" :title="t('sheet.act_as', { name })"
            :aria-label="t('sheet.act_as', { name })" @click="$emit('focus-on', name)"><Badge :who="creatureNamed(name)" /></button>
          <template v-if="ending || refusedEnd">
            <button v-if="fight.gm && ending !== 'no'" :title="rulingForm('auto').help" @click="send('auto ' + actor.name)">
              <Icon of="auto_mode" />{{ t("dock.auto") }}</button>
            <button v-if="refusedEnd" class="refused" @click="open(refusedEnd)">{{ t("dock.end") }}</button>
            <button v-else data-counts :class="{ primary: !screen.draft && !fight.winner }" @click="send(actor.name + ': ' + ending)">{{ t("dock." + ending) }}</button>
            <button v-if="fight.gm && !fight.active && others.length" data-counts @click="send('end')">{{ t("dock.end_all") }}</button>
          </template>
        </div>
      </header>
      <Draft v-if="screen.draft" />
      <div v-else-if="actor" class="deeds">
        <p v-if="!hasTheFloor()" class="status" role="status"><Icon of="hourglass_empty" /><span>{{ fight.whose_move }}</span>
          <button v-if="cutsIn" class="quiet" @click="$emit('focus-on', '')">{{ t("dock.to_question") }}</button>
          <button v-if="!fight.waiting_for && fight.menu.forms.length" class="quiet" @click="everything = !everything">{{ t(everything ? "dock.fewer" : "dock.more") }}</button></p>
        <slot name="question" />
        <nav v-if="opened" class="drawers"><button v-for="(_, name) in drawers" class="quiet" data-repeats
          :aria-pressed="name === opened" @click="drawer = name">{{ name }}</button></nav>
        <div v-for="group in groups" v-show="group.length"><Deed v-for="form in group" :key="form.key" :form="form" /></div>
      </div>
      <div v-else-if="creatureNamed(screen.setup.links.hero)" class="deeds"><p class="status" role="status"><Icon of="psychology" />
        <span>{{ t("dock.controlled", { name: screen.setup.links.hero }) }} {{ fight.whose_move }}</span></p></div>
    </section>`,
});
