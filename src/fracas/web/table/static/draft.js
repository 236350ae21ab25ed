// The form of any command, built from its parameters, with what it would do.
import { close, confirm, fill, formOf, friendsCaught, isEmpty, isMajor, kinOf, lineOf, mustGoEarlier, open, toggle } from "./drafts.js";
import { Said } from "./explained.js";
import { Hand } from "./hand.js";
import { Odds } from "./odds.js";
import { component, creatureNamed, fight, ruleOf, screen } from "./store.js";

const AIMS = ["target", "other", "targets", "square", "weapon"];

/** The actor's hand, if the field takes its cards. */
function handFor(field, form) {
  const hand = form.timing === "gm" ? [] : creatureNamed(screen.draft.actor)?.hand ?? [];
  return hand.length && field.options.length <= hand.length && hand.every((card) => field.options.some(([id]) => id === card.id)) ? hand : null;
}

const Field = component({
  components: { Hand },
  props: ["field", "form", "value"],
  data: () => ({ unfinished: null }), // squares that are being typed, which a redrawing would wipe
  methods: {
    fill,
    toggle,
    aim() {
      screen.draft = { ...screen.draft, aimed: this.field.name, casual: false };
    },
    add({ target }) {
      if (target.value) toggle(this.field.name, target.value);
      target.value = "";
    },
    /** The first card picked replaces those that would have been spent. */
    pickCards(all, last) {
      fill(this.field.name, this.field.kind === "term" ? last : this.items.length ? all : [last]);
    },
    /** The preview follows as soon as a whole square is there. */
    typing({ target: { value } }) {
      this.unfinished = value;
      if (this.field.kind === "square" && /^[a-z]+\d+$/i.test(value)) fill(this.field.name, value.toUpperCase());
    },
    typed({ target: { value } }) {
      this.unfinished = null;
      fill(this.field.name, this.field.kind === "squares" ? value.toUpperCase().split(/[\s,]+/).filter(Boolean) : value.trim());
    },
  },
  computed: {
    items() {
      return isEmpty(this.value) ? [] : [this.value].flat();
    },
    options() {
      const { kind, name, options } = this.field;
      if (!["target", "other", "targets"].includes(kind)) return options;
      const offered = (who) => this.form.offers.filter((offer) => [offer.values[name]].flat().includes(who.name));
      const rank = (who) => (offered(who).some((offer) => !offer.refusal) ? 0 : offered(who).length ? 1 : 2);
      const only = !fight.gm && !isMajor(this.form) && fight.creatures.filter((who) => rank(who) === 0);
      if (only?.length) return only.map((who) => [who.name, who.name]);
      return fight.creatures.filter((who) => who.status !== "dead" || this.form.timing === "gm" || offered(who).length).sort((a, b) => rank(a) - rank(b)).map((who) => [who.name, who.name]);
    },
    hand() {
      return handFor(this.field, this.form);
    },
    several() {
      return this.field.kind === "terms" || (this.field.kind === "targets" && this.form.max_targets !== 1);
    },
  },
  template: `
    <label v-if="field.kind === 'flag'" class="field tick">
      <input type="checkbox" :checked="items.length > 0" @change="fill(field.name, $event.target.checked ? 'yes' : '')">
      {{ field.label }}</label>
    <div v-else-if="hand" class="field"><small>{{ field.label }}</small>
      <Hand :cards="hand" :picked="items.length ? items : screen.preview?.cards ?? []" @pick="pickCards" /></div>
    <div v-else-if="several" class="field"><small aria-hidden="true">{{ field.label }}</small>
      <span class="several">
        <button v-for="item in items" type="button" class="chip" @click="toggle(field.name, item)"
            :aria-label="t('draft.remove', { name: options.find(([id]) => id === item)?.[1] ?? item })">
          {{ options.find(([id]) => id === item)?.[1] ?? item }}<Icon of="close" /></button>
        <select :aria-label="field.label" @focus="aim" @change="add"><option value="">{{ t("draft.add") }}</option>
          <option v-for="[id, label] in options.filter(([id]) => !items.includes(id))" :value="id">{{ label }}</option></select>
      </span></div>
    <label v-else class="field" :class="field.kind"><small>{{ field.label }}</small>
      <input v-if="field.kind === 'number'" type="number" :min="field.low" :max="field.high" :value="value" @input="typed">
      <input v-else-if="field.kind === 'text'" :list="form.action === 'add' ? 'add-' + field.name : null" autocomplete="off" @input="typed">
      <input v-else-if="field.kind.startsWith('square')" :value="unfinished ?? items.join(' ')" :placeholder="t('draft.pick_square')"
        @focus="aim" @input="typing" @blur="unfinished = null" @change="typed">
      <select v-else :value="items[0] ?? ''" @focus="aim"
          @change="fill(field.name, field.kind === 'targets' ? [$event.target.value].filter(Boolean) : $event.target.value)">
        <option v-if="!field.needed || !items.length" value="">{{ t(field.kind === "weapon" && !field.needed ? "draft.held" : "draft.none") }}</option>
        <option v-for="[id, label] in options" :value="id">{{ label }}</option>
      </select>
    </label>`,
});

export const Draft = component({
  components: { Said, Field, Odds },
  data: () => ({ unfolded: false, whole: false }),
  mounted() {
    if (!screen.draft.casual) this.$el.focus({ preventScroll: true });
  },
  methods: {
    close,
    confirm,
    ruleOf,
    switchTo(form) {
      open(form, { target: screen.draft.values.target }, screen.draft.casual);
    },
  },
  computed: {
    form: () => formOf(screen.draft),
    preview: () => screen.preview ?? {},
    line() {
      return lineOf(this.form, screen.draft.values);
    },
    /** The weapon or the ability that names the form is not asked for again. */
    fields() {
      const named = this.form.is_ability ? "ability" : this.form.thing && "weapon";
      const choiceless = ({ kind, options }) => ["ability", "weapon", "mode"].includes(kind) && !options.length;
      return this.form.fields.filter((field) => field.kind !== named && !choiceless(field));
    },
    /** What an attack, an ability or a move seldom needs. */
    folded() {
      if (this.unfolded || !(isMajor(this.form) || this.form.action === "move")) return [];
      const rare = (field) => !field.needed && field.marker !== "engaged" && (!AIMS.includes(field.kind) || field.marker === "curving") && !(this.form.is_priced && handFor(field, this.form));
      return this.fields.filter((field) => rare(field) && isEmpty(screen.draft.values[field.name]));
    },
    otherArms() {
      const arms = kinOf(this.form);
      return arms.length > 1 ? arms : [];
    },
    facts() {
      const { facts, cost, converts, said } = this.form;
      return [facts, converts || said?.description.startsWith(cost) ? "" : cost].filter(Boolean).join(" · ");
    },
    refusal() {
      const { offers } = this.form;
      return this.line ? this.preview.refusal : offers.every((offer) => offer.refusal) && offers[0]?.refusal;
    },
    friends() {
      return friendsCaught(this.preview);
    },
    /** A way is often only barred by a door. */
    barred() {
      return this.refusal?.key === "no_path" && fight.map.doors.some((door) => !door.open);
    },
    unaimed() {
      return !this.line && !this.refusal && this.form.is_ability && this.form.fields.some((field) => field.kind === "square");
    },
    behindQuestion() {
      return mustGoEarlier(this.form);
    },
    mayGoEarlier() {
      const outOfTurn = this.form.timing === "any" && !fight.actors.includes(screen.draft.actor);
      return fight.can_undo && this.line && (outOfTurn || this.behindQuestion);
    },
  },
  template: `
    <form v-if="form" class="draft" :class="{ ruling: form.timing === 'gm' }" tabindex="-1" :aria-label="form.verb" @submit.prevent="confirm()">
      <div class="filling">
        <div v-if="otherArms.length" class="arms">
          <button v-for="each in otherArms" type="button" :aria-pressed="each.key === form.key" @click="switchTo(each)">
            {{ each.action === otherArms[0].action ? each.thing || each.verb : each.verb + " " + each.thing }}</button>
          <small>{{ facts }} <span class="spends">{{ form.converts }}</span></small>
        </div>
        <p v-else class="title"><b><template v-if="screen.draft.actor && screen.draft.actor !== fight.menu?.actor">{{ screen.draft.actor }} · </template>{{ form.is_ability || form.attacks ? form.thing || form.verb : form.verb + " " + form.thing }}</b>
          <small>{{ facts }} <span class="spends">{{ form.converts }}</span></small></p>
        <Said v-if="form.said" :of="form.said" :class="{ whole }" @click="whole = !whole" />
        <p v-else-if="form.help && !form.attacks && !screen.draft.casual" class="soft help">{{ form.help }}</p>
        <div class="fields">
          <Field v-for="field in fields.filter((each) => !folded.includes(each))" :key="form.key + field.name"
            :field="field" :form="form" :value="screen.draft.values[field.name]" />
          <button v-if="folded.length" type="button" class="quiet" @click="unfolded = true"><Icon of="tune" />{{ t("draft.options") }}</button>
          <datalist id="add-text"><option v-for="name in new Set([...(fight.newcomers ?? []), ...(screen.setup.links.kept ?? [])])" :value="name" /></datalist>
          <datalist id="add-side"><option v-for="side in new Set(fight.creatures.map((who) => who.side))" :value="side" /></datalist>
        </div>
      </div>
      <div class="outcome" aria-live="polite">
        <p v-if="refusal" class="refusal" :title="ruleOf(refusal.rule)?.summary"><Icon of="block" />
          <span>{{ refusal.text }} <small v-if="ruleOf(refusal.rule)?.title">{{ t("question.rule", { titles: ruleOf(refusal.rule).title }) }}</small></span></p>
        <p v-if="barred"><Icon of="door_front" />{{ t("draft.barred") }}</p>
        <p v-if="unaimed"><Icon of="ads_click" />{{ t("draft.unaimed") }}</p>
        <p v-if="behindQuestion" class="warning"><Icon of="hourglass_empty" />{{ t("draft.question_waits") }}</p>
        <p v-if="preview.foes_standing?.length" class="warning"><Icon of="warning_amber" />
          {{ t("draft.foes_standing", { names: preview.foes_standing.join(", ") }) }}</p>
        <p v-if="preview.path"><Icon of="directions_walk" />{{ t("squares", { count: preview.squares }) }} <span class="spends">{{ preview.cost }}</span></p>
        <p v-if="preview.provokes?.length" class="warning"><Icon of="warning_amber" />
          {{ t("draft.provokes", { names: preview.provokes.join(", ") }) }}</p>
        <p v-if="preview.slips_behind?.length"><Icon of="visibility_off" />
          {{ t("draft.slips_behind", { names: preview.slips_behind.join(", ") }) }}</p>
        <p v-if="preview.caught" class="caught"><Icon of="flare" />
          {{ preview.caught.length ? t("draft.caught", { names: preview.caught.join(", ") }) : t("draft.caught_nobody") }}</p>
        <p v-if="friends.length" class="refusal"><Icon of="warning_amber" />{{ t("draft.caught_allies", { names: friends.join(", ") }) }}</p>
        <Odds v-if="preview.odds?.length" :all="preview.odds" />
        <p v-if="preview.ends_movement" class="warning"><Icon of="directions_walk" />{{ t("draft.ends_movement") }}</p>
      </div>
      <div class="go">
        <button type="button" class="quiet" @click="close">{{ t("cancel") }}</button>
        <button v-if="mayGoEarlier" type="button" @click="confirm('earlier')">{{ t("draft.earlier") }}</button>
        <button v-if="preview.can_force && !behindQuestion" type="button" @click="confirm('force')"><Icon of="gavel" />{{ t("draft.force") }}</button>
        <button class="primary" :disabled="!line || Boolean(refusal) || behindQuestion">{{ form.timing === "gm" && (form.action !== "door" || screen.draft.values.door_kind) ? t("draft.apply") : form.verb }}</button>
      </div>
    </form>`,
});
