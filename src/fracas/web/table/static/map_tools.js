// Pinging a square and measuring a distance, which change nothing in the fight.
import { shallowReactive } from "vue";
import { placeOf } from "./geometry.js";
import { ask, component, t } from "./store.js";

const PING_LASTS = 4000; // milliseconds
const ICONS = { ping: "my_location", measure: "straighten" };

export const mapTool = shallowReactive({
  chosen: "",
  ends: /** @type {string[]} */ ([]),
  told: "",
  ping: /** @type {{square: string, told: string} | null} */ (null),
});
let pingTimer = 0;

/** @param {string} square @param {string} told */
export function showPing(square, told) {
  mapTool.ping = { square, told };
  clearTimeout(pingTimer);
  pingTimer = setTimeout(() => Object.assign(mapTool, { ping: null }), PING_LASTS);
}

/** @param {string} tool */
export function chooseTool(tool) {
  const chosen = tool === mapTool.chosen ? "" : tool;
  Object.assign(mapTool, { chosen, ends: [], told: chosen && t(`map.${chosen}_advice`) });
}

/** @param {string} square */
export async function useTool(square) {
  try {
    if (mapTool.chosen === "ping") {
      chooseTool("");
      await ask("pings", {}, { square });
      return;
    }
    const ends = mapTool.ends.length === 1 ? [...mapTool.ends, square] : [square];
    Object.assign(mapTool, { ends, told: t("map.measure_advice") });
    const reply = ends.length === 2 && (await ask("measure", { start: ends[0], end: ends[1] }));
    if (reply && mapTool.ends === ends) mapTool.told = reply.text;
  } catch (error) {
    mapTool.told = /** @type {Error} */ (error).message;
  }
}

/** @param {string} square */
function middleOf(square) {
  const { x, y } = placeOf(square);
  return { cx: x + 0.5, cy: y + 0.5 };
}

export const MapMarks = component({
  data: () => ({ mapTool }),
  methods: { middleOf },
  computed: { tape: () => mapTool.ends.map((square) => Object.values(middleOf(square))).join(" ") },
  template: `
    <g class="map-marks">
      <polyline :points="tape" /><circle v-for="end in mapTool.ends" v-bind="middleOf(end)" r="0.14" />
      <circle v-if="mapTool.ping" class="ping" :key="mapTool.ping.square" v-bind="middleOf(mapTool.ping.square)" r="0.7" /></g>`,
});

export const MapTools = component({
  emits: ["eyes"],
  data: () => ({ mapTool, ICONS }),
  methods: { chooseTool },
  template: `
    <button v-for="(icon, tool) in ICONS" :aria-pressed="mapTool.chosen === tool" :aria-label="t('map.' + tool)"
      :title="t('map.' + tool)" @click="chooseTool(tool)"><Icon :of="icon" /></button>
    <button v-if="fight.gm" :aria-pressed="Boolean(fight.eyes)" :aria-label="t('map.eyes')" :title="t('map.eyes')"
      @click="$emit('eyes')"><Icon of="visibility" /></button>`,
});
