// The map itself. It is redrawn only when a door or the fog changes.
import { columnName, placeOf, runsOf } from "./geometry.js";
import { component, routeTo, screen, t } from "./store.js";

const line = ([x1, y1, x2, y2]) => `M${x1 / 100} ${y1 / 100}L${x2 / 100} ${y2 / 100}`;
const LABELLED_HEIGHTS = 400;
const RULER = 17; // pixels

/** Column letters and row numbers: beside the map, or along the screen's edge once that cuts it. */
export const Rulers = component({
  props: ["map", "left", "top", "scale"],
  methods: { columnName },
  computed: {
    /** Small squares are not all labelled. */
    step() {
      return Math.ceil(RULER / this.scale);
    },
    band() {
      return RULER / this.scale;
    },
    corner() {
      return { x: Math.max(-this.band, this.left), y: Math.max(-this.band, this.top) };
    },
  },
  template: `
    <g class="rulers" :style="{ fontSize: band * 62 + 'px' }" aria-hidden="true">
      <g :transform="'translate(0 ' + corner.y + ')'"><rect :width="map.columns" :height="band" />
        <g transform="scale(.01)"><template v-for="x in map.columns">
          <text v-if="(x - 1) % step === 0" :x="x * 100 - 50" :y="band * 72">{{ columnName(x - 1) }}</text></template></g></g>
      <g :transform="'translate(' + corner.x + ' 0)'"><rect :width="band" :height="map.rows" />
        <g transform="scale(.01)"><template v-for="y in map.rows">
          <text v-if="(y - 1) % step === 0" :x="band * 50" :y="y * 100 - 50 + band * 22">{{ y }}</text></template></g></g>
      <rect class="corner" v-bind="corner" :width="band" :height="band" />
    </g>`,
});

export const Ground = component({
  props: ["map"],
  methods: {
    line,
    runs(sign, text = this.map.ground) {
      return runsOf(text, this.map.columns, sign);
    },
    doorName: (door) => t(`map.door_${door.open ? "open" : door.kind === "plain" ? "shut" : door.kind}`, door),
    doorPlace(door) {
      const { x, y } = placeOf(door.squares[0]);
      const { ground, columns } = this.map;
      const inRow = ground[y * columns + x - 1] === "#" || ground[y * columns + x + 1] === "#";
      return `translate(${x + 0.5} ${y + 0.5}) rotate(${inRow ? 0 : 90})`;
    },
  },
  computed: {
    grid() {
      const { columns, rows } = this.map;
      const lines = (count, draw) => Array.from({ length: count + 1 }, (_, n) => draw(n)).join("");
      return lines(columns, (x) => `M${x} 0v${rows}`) + lines(rows, (y) => `M0 ${y}h${columns}`);
    },
    heights() {
      const { ground, columns } = this.map;
      const found = [...ground.matchAll(/[1-9]/g)].slice(0, LABELLED_HEIGHTS);
      return found.map(({ 0: metres, index }) => ({ metres, x: index % columns, y: Math.floor(index / columns) }));
    },
    picture() {
      const fog = this.fight.gm ? "" : this.map.fog;
      const version = [...fog].reduce((sum, sign) => (sum * 31 + Number(sign) + 1) % 1000000007, 0);
      return routeTo("picture", { token: screen.setup.token, version });
    },
  },
  template: `
    <g class="ground" :class="{ pictured: map.picture }">
      <defs>
        <pattern id="rough" width="0.5" height="0.3333" patternUnits="userSpaceOnUse">
          <path d="M0 .17q.125-.12.25 0t.25 0" /></pattern>
        <pattern id="mist" width="0.3" height="0.3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path d="M.15 0v.3" /></pattern>
      </defs>
      <rect class="floor" :width="map.columns" :height="map.rows" />
      <image v-if="map.picture" :href="picture" :width="map.columns" :height="map.rows" preserveAspectRatio="none" />
      <path class="mire" :d="runs('~')" /><path fill="url(#rough)" :d="runs('~')" />
      <path v-for="n in 9" class="rise" :d="runs(n)" :opacity="0.22 + n * 0.05" />
      <path class="grid" :d="grid" />
      <path class="wall" :d="runs('#')" />
      <path class="wall-line" :d="map.walls.map(line).join('')" />
      <g transform="scale(.01)">
        <text v-for="each in heights" class="height" :x="each.x * 100 + 8" :y="each.y * 100 + 26">▲{{ each.metres }}</text>
      </g>
      <path v-if="map.dim" class="dim" :class="{ thin: fight.gm && !fight.eyes }" :d="runs('1', map.dim)" />
      <g v-if="map.fog" class="fog" :class="{ thin: fight.gm && !fight.eyes }">
        <path :d="runs('1', map.fog)" /><path class="mist" :d="runs('1', map.fog)" /></g>
      <g v-for="(door, n) in map.doors" class="door" :class="[door.kind, { open: door.open }]" :data-door="n">
        <title>{{ doorName(door) }}</title>
        <path v-if="door.line" :d="line(door.line)" />
        <path v-else :transform="doorPlace(door)" :d="door.open ? 'M-.42 0v-.5' : 'M-.5 0h1'" />
      </g>
    </g>`,
});
