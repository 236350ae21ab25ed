// The whole screen, for the GM, a player or a TV. NiceGUI serves this file from another folder.
import { Board } from "/static/board.js";
import { Call } from "/static/call.js";
import { hasCards } from "/static/cards.js";
import { inTurn, notePress, siftClick } from "/static/clicks.js";
import { Sheet } from "/static/creature_sheet.js";
import { Dialog } from "/static/dialogs.js";
import { Dock } from "/static/dock.js";
import { close, isHeld, refresh } from "/static/drafts.js";
import { chooseTool, showPing } from "/static/map_tools.js";
import { OpenRolls } from "/static/open_rolls.js";
import { Order } from "/static/order.js";
import { Question } from "/static/question.js";
import { QueuedDice } from "/static/queued_dice.js";
import { SeatRequests, freeSeat } from "/static/seats.js";
import { deselect, isChosen, selection } from "/static/selection.js";
import { SelectionPanel } from "/static/selection_panel.js";
import { component, creatureNamed, fight, receive, screen, start } from "/static/store.js";
import { gistOf, Story } from "/static/story.js";
import { Row } from "/static/tokens.js";
import { WayBack } from "/static/way_back.js";

const TOOLS = [
  { id: "rulings", icon: "gavel", gm: true },
  { id: "cards", icon: "style", shown: hasCards },
  { id: "dice", icon: "casino" },
  { id: "rules", icon: "menu_book" },
  { id: "prospects", icon: "insights", gm: true },
  { id: "invite", icon: "qr_code_2", gm: true },
];
const TABS = { fight: "map", sheet: "badge", log: "history_edu" };

const Bar = component({
  computed: {
    links: () => screen.setup.links,
    tools: () => (screen.setup.links.tv ? [] : TOOLS.filter((tool) => (fight.gm || !tool.gm) && (tool.shown?.() ?? true))),
  },
  methods: {
    switchLanguage() {
      location.replace(`?lang=${screen.setup.other.language}`);
    },
  },
  template: `
    <header class="bar">
      <a class="brand" :href="links.home" :title="t('bar.home')"><span>Fracas</span></a>
      <h1>{{ fight.name }} <small>{{ fight.game }}</small></h1>
      <p class="round">{{ t("round", { count: fight.round }) }}<small v-if="fight.phase">{{ fight.phase }}</small></p>
      <template v-if="fight.gm">
        <button v-for="way in ['undo', 'redo']" class="quiet" data-counts="quick" :disabled="!fight['can_' + way]" @click="send(way)"
          :aria-label="t('bar.' + way)" :title="t('bar.' + way)"><Icon :of="way" /></button>
      </template>
      <button v-for="tool in tools" class="quiet tool" :title="t('bar.' + tool.id)" @click="screen.dialog = tool.id">
        <Icon :of="tool.icon" /><span>{{ t("bar." + tool.id) }}</span></button>
      <button v-if="!(fight.gm && screen.narrow)" class="quiet tool" :title="screen.setup.other.label" @click="switchLanguage">
        <Icon of="translate" /><span>{{ screen.setup.other.label }}</span></button>
    </header>`,
});

const Roster = component({
  components: { Row },
  props: ["creatures"],
  methods: { isChosen },
  template: `
    <ol><Row v-for="who in creatures" :key="who.name" :who="who" :acting="fight.actors.includes(who.name)"
      :chosen="isChosen(who.name)" /></ol>`,
});

export default component({
  components: { Bar, Board, Call, Dialog, Dock, OpenRolls, Order, Question, QueuedDice, Roster, SeatRequests, SelectionPanel, Sheet, Story, WayBack },
  props: ["setup"],
  emits: ["focus_on", "more_log", "bring_back", "eyes"],
  data: () => ({ TABS, focus: "", focusedAt: "", fullest: 0 }),
  created() {
    start(this.setup);
    addEventListener("keydown", this.key);
  },
  mounted() {
    document.fonts.ready.then(this.makeRoomForTheDock);
  },
  watch: {
    "fight.stamp"() {
      screen.glimpse = null;
      // A creature that is asked for an action needs the dock.
      if (this.focus && fight.question?.form === "command") this.$emit("focus_on", (this.focus = ""));
      if (screen.draft && !screen.busy) refresh();
    },
    "fight.menu.actor"() {
      if (screen.busy || !isHeld()) close();
      this.$nextTick(this.makeRoomForTheDock);
    },
    /** Only the GM's own commands change what the GM has open. */
    turn() {
      if (screen.busy || !fight.gm) {
        if (this.focus) this.$emit("focus_on", (this.focus = ""));
        screen.selected = "";
        if (fight.actors.includes(fight.menu?.actor)) screen.tab = "fight";
      }
      this.$nextTick(() => (this.$el.querySelector(".order .acting.own") ?? this.$el.querySelector(".order .acting"))?.scrollIntoView({ block: "nearest", inline: "center" }));
    },
  },
  computed: {
    turn: () => `${fight.round} ${fight.actors}`,
    /** A last action may still be owed when the last of a side falls. */
    over: () => fight.winner && !fight.waiting_for,
    /** The question is which action to take, and so stands among them. */
    grants: () => fight.question?.form === "command" && fight.menu?.granted,
    /** The question would hide a command that is being filled in, or the hero who is to cut in. */
    putAside() {
      return fight.waiting_for && (screen.draft?.since === fight.stamp || isHeld() || (this.cutsIn && !this.grants));
    },
    cutsIn() {
      return fight.gm && this.focus && this.focusedAt === fight.stamp;
    },
    selecting: () => selection.open && !screen.draft,
    sides: () => [...new Set([...fight.creatures].sort((a, b) => b.hero - a.hero).map((who) => who.side))],
    inspected: () => creatureNamed(screen.selected) ?? creatureNamed(fight.menu?.actor) ?? creatureNamed(screen.setup.links.hero),
    latest: () => (screen.outcome?.stamp === fight.stamp ? screen.outcome.text : gistOf(fight.log.at(-1) ?? [])),
  },
  methods: {
    receive,
    showPing,
    freeSeat,
    notePress,
    siftClick,
    makeRoomForTheDock() {
      const dock = this.$el.querySelector(".dock:not(.drafting)");
      if (dock && !screen.narrow) this.fullest = Math.max(this.fullest, Math.ceil(dock.getBoundingClientRect().height));
    },
    /** A player who has just aimed at a foe still wants their own sheet. */
    turnTo(tab) {
      if (tab === "sheet" && !fight.gm && screen.tab === "fight") screen.selected = "";
      screen.tab = tab;
    },
    focusOn(name) {
      close();
      this.focusedAt = fight.stamp;
      this.$emit("focus_on", (this.focus = name));
      screen.tab = "fight";
    },
    /** A sheet that only showed because its creature was acting stays once the GM has touched it. */
    holdSheet({ target }) {
      if (fight.gm && !target.closest(".story")) screen.selected ||= this.inspected?.name ?? "";
    },
    key(event) {
      if (event.key === "Escape" && !screen.dialog && this.selecting) deselect();
      if (event.key === "Escape" && !screen.dialog) close();
      if (event.key === "Escape") chooseTool("");
      const undoes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      const edits = event.target.matches("input:not([type=checkbox]), textarea") && event.target.value;
      if (!undoes || !fight.gm || edits) return;
      event.preventDefault();
      if (!(event.repeat && screen.busy)) inTurn(() => this.send(event.shiftKey ? "redo" : "undo"));
    },
  },
  template: `
    <div class="table" :class="['on-' + screen.tab, { gm: fight.gm, tv: setup.links.tv, mapless: !fight.map }]"
        :style="{ '--fullest': fullest + 'px' }" :data-stamp="fight.stamp" :aria-busy="screen.busy" @mousedown.capture="notePress" @click.capture="siftClick">
      <Bar />
      <Order />
      <main class="stage">
        <Board v-if="fight.map" @eyes="$emit('eyes')" />
        <div v-else class="arena">
          <section v-for="side in sides"><h2>{{ side }}</h2>
            <Roster :creatures="fight.creatures.filter((who) => who.side === side)" /></section>
        </div>
        <p v-if="over" class="victory" role="status"><Icon of="emoji_events" />{{ fight.winner }}</p>
        <p v-else-if="setup.links.tv" class="victory calm">{{ fight.whose_move }}</p>
        <p v-if="fight.withheld && !over" class="withheld"><Icon of="visibility_off" /><span>{{ t("map.withheld") }}</span>
          <button class="primary" @click="send('unveil')">{{ t("action.unveil") }}</button></p>
        <WayBack v-if="over && setup.links.party" @go="$emit('bring_back')" />
        <p v-if="latest && setup.links.tv" class="latest" aria-hidden="true">{{ latest }}</p>
      </main>
      <QueuedDice v-if="fight.dice?.length" />
      <OpenRolls v-if="fight.open_rolls.length" :rolls="fight.open_rolls" />
      <Question v-if="fight.question && !grants && !putAside" :question="fight.question" :latest="latest" />
      <SelectionPanel v-if="selecting && !grants" />
      <Dock v-else-if="!setup.links.tv" :cuts-in="Boolean(cutsIn && fight.waiting_for && !grants)" @focus-on="focusOn">
        <template #latest><p v-if="latest" class="latest" aria-hidden="true">{{ latest }}</p></template>
        <template #question><Question v-if="grants" :question="fight.question" /></template>
      </Dock>
      <aside class="side" @pointerdown="holdSheet" @focusin="holdSheet" @input="holdSheet">
        <Sheet v-if="inspected" :who="inspected" @focus-on="focusOn" />
        <button v-if="setup.links.hero" class="quiet leave" @click="freeSeat(setup.links.hero)">{{ t("join.leave") }}</button>
        <Story @more="$emit('more_log')" />
      </aside>
      <Call v-if="setup.links.hero" />
      <nav class="tabs"><button v-for="(icon, tab) in TABS" class="quiet" :aria-pressed="screen.tab === tab" @click="turnTo(tab)">
        <Icon :of="icon" />{{ t("tab." + tab) }}</button></nav>
      <p v-if="fight.alarm || screen.notice" class="notice" role="alert" @click="screen.notice = ''">{{ fight.alarm || screen.notice }}</p>
      <SeatRequests v-if="fight.seats_asked?.length" />
      <Dialog v-if="screen.dialog" :key="screen.dialog" />
    </div>`,
});
