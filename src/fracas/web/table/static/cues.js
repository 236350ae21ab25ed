// What has just happened, drawn on the map for a moment: moves, blows, misses, healing and falls.
// All of it comes from the seat's own frame. The marks stay still: animating anything inside the
// map makes a browser lay it out again sixty times a second.
import { placeOf } from "./geometry.js";
import { component, creatureNamed, t } from "./store.js";

/** @typedef {{kind: string, who: string | null, whom: string | null, amount: number | null}} Cue */
/** @typedef {{text: string, cue: Cue | null}} Told */
/** @typedef {{name: string, at: string, size: number}} Standing */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{kind: string, to: Point, from?: Point, text?: string}} Mark */
/** @typedef {{marks: (Mark & {id: number})[], count: number, show: (marks: Mark[]) => void}} Shown */

// In milliseconds.
const LIFE = 1800;
const BEAT = 600;
const LONGEST_SERIES = 5000;

/** @param {Standing} who */
function centreOf({ at, size }) {
  const { x, y } = placeOf(at);
  return { x: x + size / 2, y: y + size / 2 };
}

/** @param {string | null} name */
function whereIs(name) {
  const who = creatureNamed(name);
  return who && centreOf(who);
}

/**
 * The events that follow those already told. The log is a window that slides, and an undo or an
 * earlier page, which do not carry on from where it ended, bring none.
 * @param {Told[]} before
 * @param {Told[]} now
 */
function newlyTold(before, now) {
  for (let dropped = 0; dropped <= before.length * 0.8; dropped++) {
    const kept = before.slice(dropped);
    if (kept.every((event, n) => event.text === now[n]?.text)) return now.slice(kept.length);
  }
  return [];
}

/**
 * @param {Cue} cue
 * @returns {Mark[]}
 */
function marksOf({ kind, who, whom, amount }) {
  const falls = kind === "down" || kind === "dead";
  const [from, to] = [whereIs(who), whereIs(falls ? who : whom)];
  if (!to) return [];
  if (kind === "attack") return from ? [{ kind, from, to }] : [];
  if (falls) return [{ kind: "fall", to }];
  if (kind === "miss") return [{ kind, to, text: t("cue.miss") }];
  if (amount === 0) return [{ kind: "miss", to, text: "0" }];
  return [{ kind, to, text: kind === "heal" ? `+${amount ?? ""}` : amount ? `−${amount}` : "✸" }];
}

/**
 * Would one figure be written over the other?
 * @param {Mark} mark
 * @param {Mark} other
 */
const covers = (mark, other) => mark.text && other.text && mark.to.x === other.to.x && mark.to.y === other.to.y;

/**
 * Each attack with what came of it, which show together.
 * @param {Mark[]} marks
 */
function byAttack(marks) {
  /** @type {Mark[][]} */
  const beats = [];
  for (const mark of marks) {
    const last = beats.at(-1);
    if (!last || mark.kind === "attack" || last.some((other) => covers(mark, other))) beats.push([mark]);
    else last.push(mark);
  }
  return beats;
}

export const Cues = component({
  data: () => ({ marks: [], count: 0 }),
  watch: {
    /**
     * @this {Shown}
     * @param {Told[][]} now
     * @param {Told[][]} before
     */
    "fight.log"(now, before) {
      const marks = newlyTold(before.flat(), now.flat()).flatMap(({ cue }) => (cue ? marksOf(cue) : []));
      const [first = [], ...later] = byAttack(marks);
      const gap = Math.min(BEAT, LONGEST_SERIES / later.length);
      this.show(first);
      for (const [n, beat] of later.entries()) setTimeout(() => this.show(beat), (n + 1) * gap);
    },
    /**
     * @this {Shown}
     * @param {Standing[]} now
     * @param {Standing[]} before
     */
    "fight.creatures"(now, before) {
      const trails = now.flatMap((who) => {
        const was = before.find(({ name }) => name === who.name);
        return was && was.at !== who.at ? [{ kind: "move", from: centreOf(was), to: centreOf(who) }] : [];
      });
      this.show(trails);
    },
  },
  methods: {
    /**
     * @this {Shown}
     * @param {Mark[]} marks
     */
    show(marks) {
      if (!marks.length) return;
      const numbered = marks.map((mark) => ({ ...mark, id: this.count++ }));
      this.marks = this.marks.filter((old) => !marks.some((mark) => covers(mark, old)));
      // Figures go on top, where no ring or line hides them.
      for (const mark of numbered) this.marks[mark.text ? "push" : "unshift"](mark);
      setTimeout(() => {
        this.marks = this.marks.filter(({ id }) => !numbered.some((mark) => mark.id === id));
      }, LIFE);
    },
  },
  template: `
    <g class="cues" aria-hidden="true">
      <g v-for="{ id, kind, from, to, text } in marks" :key="id" class="cue" :class="'cue-' + kind"
          :transform="'translate(' + to.x + ' ' + to.y + ') scale(.01)'">
        <line v-if="from" :x1="100 * (from.x - to.x)" :y1="100 * (from.y - to.y)" x2="0" y2="0" />
        <circle v-if="kind === 'move'" :cx="100 * (from.x - to.x)" :cy="100 * (from.y - to.y)" r="12" />
        <circle v-else r="52" />
        <text v-if="text" y="-38">{{ text }}</text>
      </g>
    </g>`,
});
