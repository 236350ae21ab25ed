// The creatures that the GM has selected, and the hero that they are aimed at.
import { shallowReactive } from "vue";
import { creatureNamed, fight, screen } from "./store.js";

/** While it is `open`, a plain click selects too. */
export const selection = shallowReactive({ open: false, names: /** @type {string[]} */ ([]), target: "" });

/** @param {string} name */
const isAlive = (name) => ["up", "down"].includes(creatureNamed(name)?.status);

/** Those who have died or left since drop out. */
export const selected = () => selection.names.filter(isAlive);

/** @param {string} name */
export const isChosen = (name) => (selection.open ? selected().includes(name) : screen.selected === name);

export function deselect() {
  Object.assign(selection, { open: false, names: [], target: "" });
}

/** Adds them, or takes them out if they are all in already. @param {string[]} names */
export function toggleSelected(names) {
  const [now, alive] = [selected(), names.filter(isAlive)];
  const allIn = alive.every((name) => now.includes(name));
  selection.names = allIn ? now.filter((name) => !alive.includes(name)) : [...new Set([...now, ...alive])];
  selection.open = true;
  Object.assign(screen, { draft: null, preview: null, glimpse: null, tab: "fight" });
  if (!selection.names.length) deselect();
}

/**
 * Takes a click on a creature, if it is meant for the selection. With foes selected, a hero becomes their target.
 * @param {string} name
 * @param {MouseEvent | KeyboardEvent} [event]
 */
export function takesClick(name, event) {
  const adds = Boolean(event?.shiftKey || event?.ctrlKey || event?.metaKey);
  if (!(fight.gm && (adds || selection.open))) return false;
  const ofFoes = selected().length > 0 && selected().every((each) => !creatureNamed(each).hero);
  if (!adds && ofFoes && creatureNamed(name).hero) selection.target = name;
  else if (!selection.open && screen.selected) toggleSelected([screen.selected, name]);
  else toggleSelected([name]);
  return true;
}
