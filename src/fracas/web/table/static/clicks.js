// Tells a click that is repeated on purpose from the second half of a double click.
import { screen } from "./store.js";

const BOUNCE = 200; // milliseconds from one click's release to the next one's press
const POLL = 20; // milliseconds
const QUICK = "[data-counts='quick'], [data-face]"; // a double click on these is two clicks
const COUNTED = `[data-counts], ${QUICK}`;

let last = { label: "", released: 0 };
let pressed = 0;
let backlog = Promise.resolve();
let waiting = 0;

/** @param {HTMLElement} button */
const labelOf = (button) => button.ariaLabel ?? button.textContent ?? "";

/**
 * Does it once the commands before it have been taken, and not at all if one was refused.
 * @param {() => unknown} act
 */
export function inTurn(act) {
  waiting += 1;
  const behind = screen.busy || waiting > 1;
  backlog = backlog.then(async () => {
    while (screen.busy) await new Promise((resume) => setTimeout(resume, POLL));
    waiting -= 1;
    if (!(behind && screen.notice)) act();
  });
}

/** @param {MouseEvent} event */
export function notePress(event) {
  pressed = event.timeStamp;
}

/**
 * A repeat is dropped if it lands on whatever the first click brought up.
 * @param {MouseEvent} event
 */
export function siftClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button || button.matches("[data-repeats]") || !event.isTrusted) return;
  const label = labelOf(button);
  const bounced = pressed - last.released < BOUNCE && !button.matches(QUICK);
  const stray = event.detail > 1 && (bounced || label !== last.label);
  const early = (screen.busy || waiting > 0) && button.matches(COUNTED);
  last = { label: stray ? last.label : label, released: event.timeStamp };
  if (!(stray || early)) return;
  event.stopPropagation();
  event.preventDefault();
  if (!stray) inTurn(() => button.isConnected && labelOf(button) === label && button.click());
}
