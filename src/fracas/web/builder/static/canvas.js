// The map: ground is painted and tokens are moved by dragging, or with the arrow keys and Enter.
import { Adder } from "./form.js";
import { loadShelf, onTheShelf } from "./library.js";
import { boxOf, changePortal, rectangleOf, shiftOf, snapped, strokeFog, strokeWall, toggleShift } from "./map_edits.js";
import { attempt, call, component, setup, t, upload } from "./remote.js";
import { between, fits, geometry, isHero, isIndoors, placeOf, resize, settle, shapeOf, sizeOf, squareName, squaresUnder, tokensOf } from "./squares.js";
import { flush, state } from "./store.js";

const TOOLS = ["move", "wall", "line", "door", "locked", "secret", "window", "rough", "height", "floor", "fog"];
const SIGNS = { wall: "#", door: "+", locked: "*", secret: "?", window: "=", rough: "~", floor: "." };
const KINDS = { "+": "plain", "*": "locked", "?": "secret", "=": "window" };
const DRAGGED_OUT = ["fog", "line"];
const stroke = ([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LABELLED = 600;
const RULED = 60;

export const Canvas = component({
  components: { Adder },
  data: () => ({ state, geometry, KINDS, start: null, point: { x: 0, y: 0 }, keptMap: "", tool: "move", metres: 1, cursor: { x: 0, y: 0 }, zoom: 1, most: setup.opening.max_side, megabytes: setup.opening.megabytes }),
  computed: {
    map: () => state.draft.map,
    keptMaps: () => [...onTheShelf("map"), ...onTheShelf("picture")],
    isKept() {
      return this.keptMap === JSON.stringify(this.map);
    },
    tokens: () => tokensOf(state.draft),
    brush() {
      return this.tool === "height" ? String(this.metres) : SIGNS[this.tool];
    },
    tools() {
      return TOOLS.filter((tool) => tool !== "line" || this.map.digest);
    },
    shift() {
      return shiftOf(this.map);
    },
    vision() {
      return state.draft.vision ?? (this.map.ground.includes("#") || Boolean(state.sketch.fixed) || this.map.walls.length > 0);
    },
    walls: () => geometry.walls.map(stroke).join(""),
    fog() {
      const drawn = this.start && this.tool === "fog" ? [rectangleOf(this.pressed, this.cursor)] : [];
      return [...state.draft.fog, ...drawn].map(boxOf);
    },
    edits() {
      const { digest, columns, rows, windows, shift, doors, walls, erase } = this.map;
      return JSON.stringify([digest, columns, rows, windows, shift, doors, walls, erase]);
    },
    held() {
      return this.tokens.find(({ index, copy }) => index === state.chosen?.index && copy === state.chosen.copy);
    },
    shapes() {
      return Object.fromEntries([..."#~123456789"].map((sign) => [sign, shapeOf(this.map, sign)]));
    },
    marks() {
      const { ground, columns } = this.map;
      return [...ground.matchAll(/[+*?=1-9]/g)].slice(0, LABELLED * 4).map(({ 0: sign, index }) => ({
        sign, x: index % columns, y: Math.floor(index / columns), across: [ground[index - 1], ground[index + 1]].includes("#"),
      })).filter(({ sign }, n) => sign in KINDS || n < LABELLED);
    },
    grid() {
      const { columns, rows } = this.map;
      const lines = (count, draw) => Array.from({ length: count + 1 }, (_, n) => draw(n)).join("");
      return lines(columns, (x) => `M${x} 0v${rows}`) + lines(rows, (y) => `M0 ${y}h${columns}`);
    },
    ruled() {
      return Math.max(this.map.columns, this.map.rows) <= RULED * this.zoom;
    },
    whereabouts() {
      const { x, y } = this.cursor;
      const sign = this.map.ground[y * this.map.columns + x] ?? ".";
      const tool = Object.keys(SIGNS).find((each) => SIGNS[each] === sign);
      const ground = tool ? t(`builder.ground.${tool}`) : t("builder.ground.height", { metres: sign });
      return [squareName(x, y), ground, this.tokenAt(this.cursor)?.name].filter(Boolean).join(" · ");
    },
    advice() {
      if (DRAGGED_OUT.includes(this.tool)) return t(`builder.map.${this.tool}_advice`);
      if (this.brush in KINDS && geometry.doors.length) return t("builder.map.door_advice");
      if (this.brush) return t("builder.map.paint_advice");
      return this.held ? t("builder.map.drop_advice", { name: this.held.name }) : t("builder.map.move_advice");
    },
  },
  watch: {
    edits: {
      handler() {
        attempt(this.fetchGeometry);
      },
      immediate: true,
    },
    held(token) {
      if (token) Object.assign(this, { tool: "move", cursor: { x: token.x, y: token.y } });
    },
  },
  methods: {
    isHero,
    snapped,
    stroke,
    async fetchGeometry() {
      const { edits, map } = this;
      const found = map.digest ? await call("geometry", map) : { walls: [], doors: [], indoors: "" };
      if (edits === this.edits) Object.assign(geometry, found);
    },
    /** Whoever stood where this map has no room is set down again. */
    async moveIn() {
      await this.fetchGeometry();
      for (const entry of state.draft.combatants.filter(({ at }) => at)) {
        entry.at = entry.at.filter((square) => isIndoors(this.map, { ...placeOf(square), size: sizeOf(entry) }, geometry.indoors));
      }
      settle(state.draft);
    },
    shiftGrid(axis) {
      toggleShift(this.map, axis);
      attempt(this.moveIn);
    },
    column: (x) => squareName(x, 0).slice(0, -1),
    choose(tool) {
      this.tool = tool;
      state.chosen = null;
    },
    clamped(x, y) {
      const within = (n, size) => Math.min(size - 1, Math.max(0, Math.floor(n)));
      return { x: within(x, this.map.columns), y: within(y, this.map.rows) };
    },
    pointed({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.$refs.svg.getScreenCTM().inverse());
      this.point = { x, y };
      return this.clamped(x, y);
    },
    tokenAt({ x, y }) {
      return this.tokens.find((each) => x >= each.x && x < each.x + each.size && y >= each.y && y < each.y + each.size);
    },
    paint(from, to) {
      const ground = [...this.map.ground];
      const spared = this.brush === "#" || this.brush in KINDS ? squaresUnder(this.tokens) : new Set();
      for (const { x, y } of between(from, to)) {
        if (!spared.has(String([x, y]))) ground[y * this.map.columns + x] = this.brush;
      }
      this.map.ground = ground.join("");
    },
    carry({ x, y }) {
      const { entry, copy, size } = this.held;
      const free = fits(this.map, { x, y, size }, squaresUnder(this.tokens.filter((each) => each !== this.held)));
      if (free) entry.at[copy] = squareName(x, y);
      return free;
    },
    act() {
      const token = this.tokenAt(this.cursor);
      if (this.brush) this.paint(this.cursor, this.cursor);
      else if (DRAGGED_OUT.includes(this.tool) && this.start) this.release();
      else if (DRAGGED_OUT.includes(this.tool)) Object.assign(this, { start: this.point, pressed: this.cursor });
      else if (token && token !== this.held) state.chosen = { index: token.index, copy: token.copy };
      else if (this.held && !token && this.carry(this.cursor)) state.chosen = null;
    },
    press(event) {
      if (event.button) return;
      this.cursor = this.pointed(event);
      if (this.brush in KINDS && changePortal(this.map, geometry.doors, this.point, KINDS[this.brush])) return;
      this.$refs.svg.setPointerCapture(event.pointerId);
      Object.assign(this, { dragged: false, pressed: this.cursor, start: null });
      state.stroking = true;
      this.act();
    },
    drag(event) {
      const [from, to] = [this.cursor, this.pointed(event)];
      if (from.x === to.x && from.y === to.y) return;
      this.cursor = to;
      if (!state.stroking) return;
      if (this.brush) this.paint(from, to);
      else if (this.held && this.carry(to)) this.dragged = true;
    },
    release() {
      if (this.dragged) state.chosen = null;
      if (this.start && this.tool === "fog") state.draft.fog = strokeFog(state.draft.fog, this.pressed, this.cursor);
      if (this.start && this.tool === "line") strokeWall(this.map, geometry.walls, this.start, this.point);
      this.start = null;
      state.stroking = false;
    },
    key(event) {
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (dx !== undefined) {
        const from = this.cursor;
        this.cursor = this.clamped(from.x + dx, from.y + dy);
        this.point = { ...this.cursor };
        if (event.shiftKey && this.brush) this.paint(from, this.cursor);
        this.$nextTick(() => this.$refs.cursor.scrollIntoView({ block: "nearest", inline: "nearest" }));
      } else if (event.key === "Enter" || event.key === " ") this.act();
      else if (event.key === "Escape") state.chosen = null;
      else return;
      event.preventDefault();
    },
    /** Over a picture, squares stay square: one size gives the others. */
    setSize(axis, { target }) {
      const { width, height } = state.sketch;
      const bounded = (n) => Math.min(this.most, Math.max(1, Math.round(n) || 1));
      let size = { columns: this.map.columns, rows: this.map.rows, [axis]: bounded(target.value) };
      if (width && axis !== "rows") {
        const side = axis === "pixels" ? Math.max(1, target.value) : width / size.columns;
        size = { columns: bounded(width / side), rows: bounded(height / side) };
      }
      resize(this.map, size.columns, size.rows);
      settle(state.draft);
      if (axis !== "pixels") target.value = size[axis];
    },
    /** What was in the middle of the view stays there. */
    async magnify(factor) {
      const view = this.$refs.svg.parentElement;
      const scrolled = (offset, size) => (offset + size / 2) * factor - size / 2;
      const corner = [scrolled(view.scrollLeft, view.clientWidth), scrolled(view.scrollTop, view.clientHeight)];
      this.zoom *= factor;
      await this.$nextTick();
      view.scrollTo(...corner);
    },
    sendMap() {
      attempt(async () => {
        await upload();
        Object.assign(state.draft, { map: await call("uploaded_map"), mapped: true });
        await this.moveIn();
        loadShelf(state.draft.system, true);
      });
    },
    borrowMap(id) {
      attempt(async () => {
        state.draft.map = await call("kept_map", id);
        await this.moveIn();
      });
    },
    keepMap() {
      attempt(async () => {
        await flush();
        await call("keep_map");
        this.keptMap = JSON.stringify(this.map);
        loadShelf(state.draft.system, true);
      });
    },
    dropUpload() {
      Object.assign(this.map, { file: "", digest: "", shift: "", doors: {}, walls: [], erase: [] });
    },
  },
  template: `
    <section class="panel canvas" :aria-label="t('builder.map.title')">
      <div class="strip">
        <div v-if="state.draft.mapped" class="brushes" role="group" :aria-label="t('builder.map.tools')">
          <button v-for="each in tools" :aria-pressed="tool === each" @click="choose(each)">
            <Icon v-if="each === 'move'" of="pan_tool_alt" /><i v-else class="swatch" :class="each"></i>{{ t("builder.tool." + each) }}</button>
          <select v-if="tool === 'height'" v-model="metres" :aria-label="t('builder.map.metres')">
            <option v-for="n in 9" :value="n">{{ n }} m</option></select>
        </div>
        <label class="tick end"><input type="checkbox" :checked="!state.draft.mapped"
          @change="state.draft.mapped = !$event.target.checked">{{ t("builder.map.none") }}</label>
      </div>
      <div v-if="!state.draft.mapped" class="nowhere"><Icon of="theater_comedy" /><p>{{ t("builder.map.none_told") }}</p></div>
      <template v-else>
        <div class="viewport">
          <svg ref="svg" tabindex="0" role="application" :aria-label="t('builder.map.keys')" :class="{ painting: brush, holding: held }"
              :viewBox="[-0.7, -0.6, map.columns + 0.9, map.rows + 0.8].join(' ')" :style="{ width: 100 * zoom + '%', height: 100 * zoom + '%' }"
              @pointerdown="press" @pointermove="drag" @pointerup="release" @pointercancel="release" @keydown="key">
            <defs><pattern id="ripples" width="0.5" height="0.3333" patternUnits="userSpaceOnUse">
              <path d="M0 .17q.125-.12.25 0t.25 0" /></pattern></defs>
            <rect class="floor" :width="map.columns" :height="map.rows" />
            <image v-if="state.sketch.picture" :href="state.sketch.picture" v-bind="shift" :width="map.columns - 2 * shift.x" :height="map.rows - 2 * shift.y" preserveAspectRatio="none" />
            <path class="rough" :d="shapes['~']" /><path fill="url(#ripples)" :d="shapes['~']" />
            <path v-for="n in 9" class="height" :d="shapes[n]" :opacity="0.22 + n * 0.05" />
            <path class="lines" :d="grid" /><path class="wall" :d="shapes['#']" />
            <g transform="scale(.01)">
              <path class="wall-line" :d="walls" />
              <path v-for="door in geometry.doors" class="door portal" :class="door.kind" :d="stroke(door.line)" />
              <path v-if="start && tool === 'line'" class="wall-line" :d="stroke([start, point].map(snapped).flatMap(({ x, y }) => [x * 100, y * 100]))" />
              <template v-for="{ sign, x, y, across } in marks">
                <path v-if="sign in KINDS" class="door" :class="KINDS[sign]" :d="across ? 'M' + x * 100 + ' ' + (y * 100 + 50) + 'h100' : 'M' + (x * 100 + 50) + ' ' + y * 100 + 'v100'" />
                <text v-else class="metres" :x="x * 100 + 8" :y="y * 100 + 26">▲{{ sign }}</text></template>
              <template v-if="ruled">
                <text v-for="x in map.columns" class="ruler" :x="x * 100 - 50" y="-18">{{ column(x - 1) }}</text>
                <text v-for="y in map.rows" class="ruler" x="-32" :y="y * 100 - 42">{{ y }}</text></template>
              <g v-for="each in tokens" class="piece" :data-token="each.name"
                  :class="{ hero: isHero(each.entry), unseen_yet: each.entry.hidden, later: each.entry.wave, held: each === held }"
                  :transform="'translate(' + (each.x + each.size / 2) * 100 + ' ' + (each.y + each.size / 2) * 100 + ') scale(' + each.size + ')'">
                <title>{{ each.name }}</title>
                <rect x="-39" y="-39" width="78" height="78" :rx="isHero(each.entry) ? 39 : 15" />
                <text y="11">{{ each.mark }}</text>
                <g v-if="each.entry.surprised" class="startled"><circle cx="33" cy="-33" r="15" /><text x="33" y="-25">!</text></g>
              </g>
            </g>
            <rect v-for="box in fog" class="fogged" v-bind="box" />
            <rect ref="cursor" class="cursor" :x="cursor.x" :y="cursor.y" width="1" height="1" />
          </svg>
        </div>
        <p class="advice"><b role="status">{{ whereabouts }}</b><span>{{ advice }}</span></p>
        <div class="strip">
          <label v-for="axis in ['columns', 'rows']" :key="axis" v-memo="[map[axis], state.sketch.fixed]" class="inline">{{ t("builder.map." + axis) }}
            <input type="number" min="1" :max="most" :value="map[axis]" :disabled="state.sketch.fixed" @change="setSize(axis, $event)"></label>
          <label v-if="state.sketch.width" class="inline">{{ t("builder.map.pixels") }}
            <input type="number" min="1" :value="Math.round(state.sketch.width / map.columns)" @change="setSize('pixels', $event)"></label>
          <template v-if="state.sketch.fixed">
            <button :aria-pressed="shift.x > 0" @click="shiftGrid('x')">{{ t("builder.map.shift_across") }}</button>
            <button :aria-pressed="shift.y > 0" @click="shiftGrid('y')">{{ t("builder.map.shift_down") }}</button></template>
          <label class="tick" :title="t('builder.map.vision_told')"><input type="checkbox" :checked="vision"
            @change="state.draft.vision = $event.target.checked">{{ t("builder.map.vision") }}</label>
          <Tool icon="zoom_out" :label="t('builder.map.zoom_out')" :disabled="zoom === 1" @click="magnify(0.5)" />
          <Tool icon="zoom_in" :label="t('builder.map.zoom_in')" :disabled="zoom === 16" @click="magnify(2)" />
          <span v-if="map.file" class="end attachment"><small :title="map.file">{{ map.file }}</small>
            <Tool icon="close" :label="t('builder.remove', { name: map.file })" @click="dropUpload" /></span>
          <button v-else class="end" :title="t('builder.map.limits', megabytes)" @click="sendMap"><Icon of="image" />{{ t("builder.map.upload") }}</button>
          <Adder :label="t('builder.from_library')" :options="keptMaps" @add="borrowMap" />
          <Tool :icon="isKept ? 'bookmark_added' : 'bookmark_add'" :label="t(isKept ? 'builder.kept' : 'builder.map.keep')" @click="keepMap" />
        </div>
      </template>
    </section>`,
});
