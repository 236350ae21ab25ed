// The map with its tokens: zoom and pan, picking by pointer or keyboard, and what a draft would do.
import { Cues } from "./cues.js";
import { formOf, isAiming, isHeld, pickCreature, pickDoor, pickSquare, pointAt } from "./drafts.js";
import { boxAround, nameOf, placeOf, regionOf } from "./geometry.js";
import { Ground, Rulers } from "./ground.js";
import { MapMarks, MapTools, mapTool, useTool } from "./map_tools.js";
import { isChosen, selection } from "./selection.js";
import { component, creatureNamed, fight, screen, send } from "./store.js";
import { Token } from "./tokens.js";

// In pixels a square.
const [SMALLEST, LEGIBLE, ROOMY, LARGEST] = [4, matchMedia("(pointer: coarse)").matches ? 38 : 28, 84, 160];
const SLIP = 6; // pixels that a click may move
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export const Board = component({
  components: { Cues, Ground, MapMarks, MapTools, Rulers, Token },
  emits: ["eyes"],
  data: () => ({ width: 0, height: 0, x: 0, y: 0, scale: 40, steered: false, cursor: null, dropAt: null, mapTool }),
  created() {
    this.pointers = new Map();
  },
  mounted() {
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      [this.width, this.height] = [contentRect.width, contentRect.height];
      if (!this.steered) this.frameTheFight();
    });
    this.observer.observe(this.$el);
  },
  unmounted() {
    this.observer.disconnect();
  },
  watch: {
    "mapTool.ping"(ping) {
      if (ping && !this.pointers.size) this.bringIntoView(placeOf(ping.square));
    },
    star(who) {
      if (who && !isHeld()) this.bringIntoView(placeOf(who));
    },
    elsewhere(square) {
      if (square) this.bringIntoView(placeOf(square));
      else if (this.star && !screen.draft && !fight.gm) this.bringIntoView(placeOf(this.star));
    },
    "fight.creatures"(now, before) {
      const newcomer = now.find(({ name }) => !before.some((each) => each.name === name));
      if (newcomer && !fight.gm) this.bringIntoView(placeOf(newcomer.at));
    },
  },
  computed: {
    /** The square of the creature that this screen follows. */
    star: () => creatureNamed(fight.menu?.actor ?? fight.active)?.at,
    /** What a player's screen looks at besides: a target that the form suggests, or a foe that plays. */
    elsewhere() {
      const { draft } = screen;
      if (fight.gm || draft?.casual || draft?.filled.length) return "";
      const name = draft ? (draft.values.target ?? draft.values.targets?.[0]) : fight.active !== fight.menu?.actor && fight.active;
      return creatureNamed(name)?.at ?? "";
    },
    viewBox() {
      const [width, height] = [this.width / this.scale, this.height / this.scale];
      return `${this.x - width / 2} ${this.y - height / 2} ${width} ${height}`;
    },
    tokens: () => fight.creatures.filter((who) => fight.eyes?.includes(who.name) ?? true).sort((a, b) => (a.status !== "dead") - (b.status !== "dead")),
    shown: () => screen.glimpse ?? screen.preview ?? {},
    walking: () => !screen.draft || formOf(screen.draft)?.action === "move",
    reach() {
      return regionOf(fight.menu?.reach.length ? [...fight.menu.reach, this.star] : []);
    },
    zones: () => fight.zones.filter((zone) => zone.squares.length).map((zone) => ({ ...zone, ...regionOf(zone.squares), ...placeOf(zone.squares[0]) })),
    area() {
      return regionOf(this.shown.area ?? []);
    },
    steps() {
      const half = (creatureNamed(fight.menu?.actor)?.size ?? 1) / 2;
      return (this.shown.path ?? []).map(placeOf).map(({ x, y }) => [x + half, y + half]);
    },
    marked() {
      const values = Object.values(screen.draft?.values ?? {}).flat();
      return [...values, selection.target, ...(this.shown.caught ?? []), ...(this.shown.provokes ?? [])];
    },
    picked() {
      const fields = formOf(screen.draft)?.fields.filter((field) => field.kind.startsWith("square")) ?? [];
      const boxes = fields.flatMap(({ name }) => {
        const places = [screen.draft.values[name] || []].flat().map(placeOf);
        return name === "corners" && places.length ? [boxAround(places)] : places.map((each) => boxAround([each]));
      });
      return [...boxes, ...[this.cursor, this.dropAt].filter(Boolean).map((each) => boxAround([each]))];
    },
    underCursor() {
      return this.cursor && [nameOf(this.cursor), this.standingOn(this.cursor)?.name].filter(Boolean).join(", ");
    },
  },
  methods: {
    isChosen,
    pointAt,
    show(box, smallest = SMALLEST) {
      const fits = Math.min(this.width / (box.width + 1.4), this.height / (box.height + 1.4));
      this.scale = clamp(fits, smallest, this.width < 500 ? 44 : ROOMY);
      [this.x, this.y] = [box.x + box.width / 2 - 0.15, box.y + box.height / 2 - 0.15];
    },
    showAll() {
      this.steered = true;
      this.show({ x: 0, y: 0, width: fight.map.columns, height: fight.map.rows });
    },
    /** The whole map if it can be read at that size, else the creatures, else the one followed. */
    frameTheFight() {
      this.show({ x: 0, y: 0, width: fight.map.columns, height: fight.map.rows });
      if ((this.scale >= LEGIBLE && !fight.map.open_ground) || !fight.creatures.length) return;
      const { x, y, width, height } = boxAround(fight.creatures.map((each) => placeOf(each.at)));
      const room = fight.map.open_ground ? 2 : 0;
      this.show({ x, y, width: width + room, height: height + room }, screen.setup.links.tv ? SMALLEST : LEGIBLE);
      if (!this.star) return;
      const within = (wanted, pixels, squares) => {
        const half = Math.min(pixels / this.scale / 2 - 0.7, squares / 2);
        return clamp(wanted + 0.5, half, squares - half);
      };
      const followed = placeOf(this.star);
      if (width * this.scale > this.width) this.x = within(followed.x, this.width, fight.map.columns);
      if (height * this.scale > this.height) this.y = within(followed.y, this.height, fight.map.rows);
    },
    bringIntoView({ x, y }) {
      const margin = screen.narrow && this.scale >= LEGIBLE ? 1.6 : 0.5; // a phone writes over the map's edges
      const slack = (pixels) => Math.max(0, pixels / this.scale / 2 - margin);
      const follow = (centre, wanted, half) =>
        Math.abs(wanted - centre) <= half ? centre : clamp(centre, wanted - half / 2, wanted + half / 2);
      this.x = follow(this.x, x + 0.5, slack(this.width));
      this.y = follow(this.y, y + 0.5, slack(this.height));
    },
    pointOf({ clientX, clientY }) {
      const { left, top } = this.$el.getBoundingClientRect();
      return {
        x: this.x + (clientX - left - this.width / 2) / this.scale,
        y: this.y + (clientY - top - this.height / 2) / this.scale,
      };
    },
    squareOf(event) {
      const { x, y } = this.pointOf(event);
      const onMap = x >= 0 && y >= 0 && x < fight.map.columns && y < fight.map.rows;
      return onMap ? { x: Math.floor(x), y: Math.floor(y) } : null;
    },
    standingOn({ x, y }) {
      return fight.creatures.find(({ at, size, status }) => {
        const corner = placeOf(at);
        return status !== "dead" && x >= corner.x && x < corner.x + size && y >= corner.y && y < corner.y + size;
      });
    },
    zoom(factor, about = this) {
      const scale = clamp(this.scale * factor, SMALLEST, LARGEST);
      const kept = this.scale / scale;
      this.moveTo(about.x + (this.x - about.x) * kept, about.y + (this.y - about.y) * kept);
      this.scale = scale;
    },
    moveTo(x, y) {
      [this.x, this.y, this.steered] = [clamp(x, 0, fight.map.columns), clamp(y, 0, fight.map.rows), true];
    },
    press(event) {
      if (event.button) return;
      const place = this.squareOf(event);
      const door = fight.map.doors[event.target.closest("[data-door]")?.dataset.door];
      // A second finger makes a pinch, which neither picks nor drags whatever it started on.
      const pinch = { from: event, moved: true };
      this.gesture = this.pointers.size ? pinch : { from: event, place, door, who: place && this.standingOn(place) };
      this.pointers.set(event.pointerId, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      this.cursor = this.dropAt = null;
    },
    drag(event) {
      const last = this.pointers.get(event.pointerId);
      const place = this.squareOf(event);
      if (!last) return this.hover(event.pointerType === "mouse" ? place : null);
      const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (!(this.gesture.moved ||= apart(event, this.gesture.from) > SLIP)) return;
      const other = [...this.pointers.values()].find((each) => each !== last);
      this.pointers.set(event.pointerId, event);
      if (other) this.zoom(apart(event, other) / Math.max(1, apart(last, other)), this.pointOf(other));
      else if (fight.gm && this.gesture.who) this.dropAt = place;
      else this.moveTo(this.x - (event.clientX - last.clientX) / this.scale, this.y - (event.clientY - last.clientY) / this.scale);
    },
    hover(place) {
      const square = place ? nameOf(place) : "";
      if (square !== this.hovered) pointAt((this.hovered = square));
    },
    release(event) {
      if (!this.pointers.delete(event.pointerId)) return;
      const { place, door, who, moved } = this.gesture;
      const { dropAt } = this;
      this.dropAt = null;
      if (event.type === "pointercancel") return;
      if (dropAt && nameOf(dropAt) !== who.at) send(`place ${who.name} ${nameOf(dropAt)}`);
      else if (!moved && door && !who && !mapTool.chosen) pickDoor(door);
      else if (!moved && place) this.pick(place, event);
    },
    pick(place, event) {
      const who = this.standingOn(place);
      if (mapTool.chosen) useTool(nameOf(place));
      else if (who && !(isAiming() && who.size > 1)) pickCreature(who.name, event);
      else pickSquare(nameOf(place));
    },
    key(event) {
      const arrow = ARROWS[event.key];
      const { x, y } = this.cursor ?? placeOf(this.star ?? "A1");
      if (arrow) {
        this.cursor = { x: clamp(x + arrow[0], 0, fight.map.columns - 1), y: clamp(y + arrow[1], 0, fight.map.rows - 1) };
        this.bringIntoView(this.cursor);
        this.hover(this.cursor);
      } else if (event.key === "Enter" || event.key === " ") this.pick({ x, y }, event);
      else if ("+=-".includes(event.key) && !event.ctrlKey && !event.metaKey) this.zoom(event.key === "-" ? 0.8 : 1.25);
      else return;
      event.preventDefault();
    },
  },
  template: `
    <div class="board">
      <svg :viewBox="viewBox" tabindex="0" role="application" :aria-label="t('map.title')"
          @pointerdown="press" @pointermove="drag" @pointerup="release" @pointercancel="release"
          @pointerleave="hover(null)" @keydown="key" @blur="cursor = null"
          @wheel.prevent="zoom(Math.exp(-$event.deltaY / 500), pointOf($event))">
        <Ground :map="fight.map" />
        <g v-for="zone in zones" class="zone" :class="{ solid: zone.wall }"><title>{{ zone.name }}</title>
          <path :d="zone.fill" /><path class="edge" :d="zone.edge" />
          <text :transform="'translate(' + zone.x + ' ' + zone.y + ') scale(0.01)'" x="6" y="24">{{ zone.name }}</text></g>
        <g v-show="walking" class="reach"><path :d="reach.fill" /><path class="edge" :d="reach.edge" /></g>
        <g class="area"><path :d="area.fill" /><path class="edge" :d="area.edge" /></g>
        <polyline class="path" :class="{ barred: shown.refusal }" :points="steps.join(' ')" />
        <rect v-for="box in picked" class="picked" v-bind="box" />
        <Token v-for="who in tokens" :key="who.name" :who="who" :acting="fight.actors.includes(who.name)"
          :chosen="isChosen(who.name)" :marked="marked.includes(who.name)" />
        <g v-if="steps.length" class="goal" :class="{ risky: shown.provokes.length }"
            :transform="'translate(' + steps.at(-1) + ') scale(.01)'">
          <circle r="30" /><text y="11">{{ shown.squares }}{{ shown.provokes.length ? "!" : "" }}</text></g>
        <MapMarks />
        <Rulers :map="fight.map" :left="x - width / scale / 2" :top="y - height / scale / 2" :scale="scale" />
        <Cues />
      </svg>
      <span class="unseen" aria-live="polite">{{ underCursor }}</span>
      <p v-if="mapTool.told || mapTool.ping" class="caption" role="status">{{ mapTool.ping?.told ?? mapTool.told }}</p>
      <p v-else-if="screen.glimpse?.provokes?.length" class="caption warning"><Icon of="warning_amber" />
        {{ t("draft.provokes", { names: screen.glimpse.provokes.join(", ") }) }}</p>
      <p v-else-if="screen.glimpse?.slips_behind?.length" class="caption"><Icon of="visibility_off" />
        {{ t("draft.slips_behind", { names: screen.glimpse.slips_behind.join(", ") }) }}</p>
      <div class="zoom">
        <MapTools @eyes="$emit('eyes')" />
        <button data-repeats :aria-label="t('map.zoom_in')" :title="t('map.zoom_in')" @click="zoom(1.25)"><Icon of="add" /></button>
        <button data-repeats :aria-label="t('map.zoom_out')" :title="t('map.zoom_out')" @click="zoom(0.8)"><Icon of="remove" /></button>
        <button :aria-label="t('map.fit')" :title="t('map.fit')" @click="showAll"><Icon of="fit_screen" /></button>
      </div>
    </div>`,
});
