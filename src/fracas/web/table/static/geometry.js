// Names of squares, and sets of squares as SVG paths. One unit is one square.

export function placeOf(name) {
  const [, letters, row] = /^([A-Z]+)(\d+)$/i.exec(name) ?? [, "A", 1];
  const column = [...letters.toUpperCase()].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);
  return { x: column - 1, y: row - 1 };
}

export function columnName(x) {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

export const nameOf = ({ x, y }) => `${columnName(x)}${y + 1}`;

/** The squares of a text, row after row, whose sign matches. Neighbours in a row share a box. */
export function runsOf(text, columns, sign) {
  const boxes = [];
  for (let y = 0; y * columns < text.length; y++) {
    for (const run of text.slice(y * columns, (y + 1) * columns).matchAll(new RegExp(`[${sign}]+`, "g"))) {
      boxes.push(`M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`);
    }
  }
  return boxes.join("");
}

/** The inside of a set of squares, and its outer edges. */
export function regionOf(names) {
  const places = names.map(placeOf);
  const inside = new Set(places.map(({ x, y }) => `${x} ${y}`));
  const edge = (x, y, line) => (inside.has(`${x} ${y}`) ? "" : line);
  const edges = places.map(
    ({ x, y }) =>
      edge(x, y - 1, `M${x} ${y}h1`) + edge(x, y + 1, `M${x} ${y + 1}h1`) +
      edge(x - 1, y, `M${x} ${y}v1`) + edge(x + 1, y, `M${x + 1} ${y}v1`),
  );
  return { fill: places.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(""), edge: edges.join("") };
}

export function boxAround(places) {
  const [xs, ys] = [places.map((each) => each.x), places.map((each) => each.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}
