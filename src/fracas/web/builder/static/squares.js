// The draft's map and tokens as plain data.
import { shallowReactive } from "vue";
import { marksFor } from "/static/marks.js";
import { setup } from "./remote.js";

/** Of an uploaded map, as the server reads it. */
export const geometry = shallowReactive({ walls: [], doors: [], indoors: "" });

export function squareName(x, y) {
  let letters = "";
  for (let n = x; n >= 0; n = Math.floor(n / 26) - 1) letters = String.fromCharCode(65 + (n % 26)) + letters;
  return letters + (y + 1);
}

export function placeOf(name) {
  const [, letters, row] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(String(name).toUpperCase()) ?? [];
  if (!row) return null;
  return { x: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, y: row - 1 };
}

const within = (typed, most) => Math.min(most, Math.max(1, parseInt(typed) || 1));
export const nameOf = (entry) => entry.name ?? entry.base ?? "";
export const countOf = (entry) => within(entry.count, 1000);
export const sizeOf = (entry) => within(entry.size, 10);
export const HEROES = "heroes";
export const FOES = "foes";
export const MEMBER = "$member";
export const FREE = "?";
export const isHero = (entry) => entry.side === HEROES;

const fullName = (entry, copy) => (nameOf(entry).trim() || "?") + (countOf(entry) > 1 ? ` ${copy + 1}` : "");

/** For each entry, the letters on each of its tokens, as the table will show them. */
export function marksOf(draft) {
  const names = draft.combatants.map((entry) => Array.from({ length: countOf(entry) }, (_, copy) => fullName(entry, copy)));
  const marks = marksFor(names.flat());
  return names.map((copies) => copies.map((name) => marks.get(name)));
}

export function tokensOf(draft) {
  const marks = marksOf(draft);
  return draft.combatants.flatMap((entry, index) =>
    (entry.at ?? []).flatMap((square, copy) => {
      const token = { entry, index, copy, name: fullName(entry, copy), size: sizeOf(entry), mark: marks[index][copy] };
      return placeOf(square) ? [{ ...token, ...placeOf(square) }] : [];
    }),
  );
}

const footprint = ({ x, y, size }) => Array.from({ length: size * size }, (_, n) => [x + (n % size), y + Math.floor(n / size)]);
const inside = (map, { x, y, size }) => x >= 0 && y >= 0 && x + size <= map.columns && y + size <= map.rows;
export const squaresUnder = (tokens) => new Set(tokens.flatMap(footprint).map(String));

export function fits(map, place, taken) {
  const free = ([x, y]) => !"#+*?=".includes(map.ground[y * map.columns + x]) && !taken.has(String([x, y]));
  return inside(map, place) && footprint(place).every(free);
}

export const isIndoors = (map, place, indoors) => !indoors || footprint(place).every(([x, y]) => indoors[y * map.columns + x] === "1");

function nearestFree(map, { x, y, size }, taken, indoors) {
  for (let ring = 0; ring < Math.max(map.columns, map.rows); ring++) {
    for (let step = 0; step <= 2 * ring; step++) {
      const along = step % 2 ? (step + 1) / 2 : -step / 2;
      const sides = [[along, ring], [along, -ring], [ring, along], [-ring, along]];
      const found = sides.map(([dx, dy]) => ({ x: x + dx, y: y + dy, size })).find((place) => fits(map, place, taken) && isIndoors(map, place, indoors));
      if (found) return found;
    }
  }
}

const fold = (text) => text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** `Players` are the heroes, and `wolves` are the `Wolves` of an earlier row, as in a file. */
function nameSides({ combatants }) {
  const spelled = new Map(Object.entries(setup.opening.sides).filter(([, id]) => [HEROES, FOES].includes(id)));
  for (const entry of combatants.filter(({ side }) => side)) {
    if (!spelled.has(fold(entry.side))) spelled.set(fold(entry.side), entry.side);
    entry.side = spelled.get(fold(entry.side));
  }
}

/** Gives a square to whoever has none on the map: heroes to the left, the others to the right. */
export function settle(draft) {
  nameSides(draft);
  if (!draft.mapped) return;
  const { map } = draft;
  for (const entry of draft.combatants) {
    const onMap = (square) => placeOf(square) && inside(map, { ...placeOf(square), size: sizeOf(entry) });
    const kept = (entry.at ?? []).filter(onMap).slice(0, countOf(entry));
    if (kept.length !== entry.at?.length) entry.at = kept;
  }
  draft.fog = draft.fog.filter((rectangle) => rectangle.split(" ").every((corner) => inside(map, { ...placeOf(corner), size: 1 })));
  const taken = squaresUnder(tokensOf(draft));
  for (const entry of draft.combatants) {
    const usual = { x: Math.floor(map.columns * (isHero(entry) ? 0.2 : 0.8)), y: Math.floor((map.rows - 1) / 2) };
    while (entry.at.length < countOf(entry)) {
      const wanted = { ...(placeOf(entry.at[0]) ?? usual), size: sizeOf(entry) };
      const place = nearestFree(map, wanted, taken, map.digest && geometry.indoors) ?? nearestFree(map, wanted, taken);
      if (!place) break;
      footprint(place).forEach((square) => taken.add(String(square)));
      entry.at.push(squareName(place.x, place.y));
    }
  }
}

export function resize(map, columns, rows) {
  const row = (_, y) => map.ground.substr(y * map.columns, map.columns).padEnd(columns, ".").slice(0, columns);
  Object.assign(map, { columns, rows, ground: Array.from({ length: rows }, row).join("") });
}

/** The squares from one to another, since a quick drag skips some. */
export function between(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const at = (axis, n) => Math.round(from[axis] + ((to[axis] - from[axis]) * n) / steps);
  return Array.from({ length: steps + 1 }, (_, n) => ({ x: at("x", n), y: at("y", n) }));
}

/** An SVG path over every square that holds the sign. */
export function shapeOf({ ground, columns }, sign) {
  let path = "";
  for (let start = ground.indexOf(sign); start >= 0; ) {
    let end = start + 1;
    while (end % columns && ground[end] === sign) end++;
    path += `M${start % columns} ${Math.floor(start / columns)}h${end - start}v1h${start - end}z`;
    start = ground.indexOf(sign, end);
  }
  return path;
}
