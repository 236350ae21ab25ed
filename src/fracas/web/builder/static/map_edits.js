// The GM's changes to a draft's map that are not paint: fog, thin walls, kinds of door, a shift.
import { placeOf, resize, squareName } from "./squares.js";

/** @typedef {{x: number, y: number}} Point in squares */
/** @typedef {{line: number[], kind: string}} Portal */
/** @typedef {{columns: number, rows: number, shift: string, doors: Record<string, string>, walls: string[], erase: string[]}} DraftMap */

const NEAR = 0.2; // squares
const SHIFTS = ["", "across", "down", "both"];

/** In squares. @param {DraftMap} map */
export function shiftOf(map) {
  const way = Math.max(0, SHIFTS.indexOf(map.shift));
  return { x: (way % 2) / 2, y: Math.floor(way / 2) / 2 };
}

/** @param {DraftMap} map @param {"x" | "y"} axis */
export function toggleShift(map, axis) {
  const before = shiftOf(map);
  const after = { ...before, [axis]: 0.5 - before[axis] };
  resize(map, map.columns + 2 * (after.x - before.x), map.rows + 2 * (after.y - before.y));
  map.shift = SHIFTS[2 * after.x + 4 * after.y] ?? "";
}

/** The point of a line, in hundredths, that is nearest. @param {number[]} line @param {Point} point */
function foot([x1 = 0, y1 = 0, x2 = 0, y2 = 0], { x, y }) {
  const [east, south] = [x2 - x1, y2 - y1];
  const share = ((x * 100 - x1) * east + (y * 100 - y1) * south) / (east ** 2 + south ** 2);
  const within = Math.min(0.98, Math.max(0.02, share)); // an end also belongs to the next wall
  const found = { x: (x1 + east * within) / 100, y: (y1 + south * within) / 100 };
  return { ...found, away: Math.hypot(found.x - x, found.y - y) };
}

/** @param {number[][]} lines @param {Point} point */
function nearest(lines, point) {
  const feet = lines.map((line, index) => ({ index, ...foot(line, point) }));
  return feet.filter(({ away }) => away <= NEAR).sort((a, b) => a.away - b.away)[0];
}

/** A file's points are those of the map before its shift. @param {DraftMap} map @param {Point} point */
const unshifted = (map, { x, y }) => ({ x: x - shiftOf(map).x, y: y - shiftOf(map).y });
/** @param {Point[]} points */
const written = (...points) => points.flatMap(({ x, y }) => [x, y].map((n) => +n.toFixed(2))).join(" ");

/** False if no door is there. @param {DraftMap} map @param {Portal[]} doors @param {Point} point @param {string} kind */
export function changePortal(map, doors, point, kind) {
  const found = nearest(
    doors.map(({ line }) => line),
    point,
  );
  if (found) map.doors = { ...map.doors, [found.index + 1]: kind };
  return Boolean(found);
}

/** To the nearest corner of a square. @param {Point} point */
export const snapped = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** A drag adds a wall, and a click erases one. @param {DraftMap} map @param {number[][]} walls @param {Point} from @param {Point} to */
export function strokeWall(map, walls, from, to) {
  if (Math.hypot(to.x - from.x, to.y - from.y) > 0.5) {
    const ends = [from, to].map((point) => unshifted(map, snapped(point)));
    map.walls = [...map.walls, written(...ends)];
    return;
  }
  const own = map.walls.map((wall) => wall.split(" ").map((n) => Number(n) * 100));
  const [added, any] = [nearest(own, unshifted(map, to)), nearest(walls, to)];
  if (added) map.walls = map.walls.filter((_, index) => index !== added.index);
  else if (any) map.erase = [...map.erase, written(unshifted(map, any))];
}

/** @param {string} rectangle */
export function boxOf(rectangle) {
  const corners = rectangle.split(" ").map((name) => placeOf(name) ?? { x: 0, y: 0 });
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** @param {Point} from @param {Point} to */
export const rectangleOf = (from, to) => `${squareName(from.x, from.y)} ${squareName(to.x, to.y)}`;

/** A click on a covered rectangle lifts it. @param {string[]} fog @param {Point} from @param {Point} to */
export function strokeFog(fog, from, to) {
  const under = fog
    .map(boxOf)
    .map(({ x, y, width, height }) => to.x >= x && to.x < x + width && to.y >= y && to.y < y + height);
  const lifts = from.x === to.x && from.y === to.y && under.includes(true);
  return lifts ? fog.filter((_, index) => index !== under.lastIndexOf(true)) : [...fog, rectangleOf(from, to)];
}
