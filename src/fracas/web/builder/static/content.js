// The kept copy of a game's data, and the entries of it that a creature has picked.
import { shallowReactive } from "vue";
import { call } from "./remote.js";

/** @typedef {{key: string, kind: string, label: string, usual: boolean, model: string, options?: [string, string][]}} Field */
/** @typedef {{system: string, edition: string, content: boolean, creature: string, models: Record<string, Field[]>}} Forms */
/** @typedef {{base: string, checked: string, upgrades?: string[], handled?: boolean, [own: string]: unknown}} Pick */
/** @typedef {{id: string, level: number, title: string, text: string, owned: boolean}} Upgrade */
/** @typedef {{entry: Record<string, unknown>, description: string, enforced: string, left: string[], checked: string, upgrades: Upgrade[]}} Read */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {string[]} titles
 * @property {string} under
 * @property {string[]} trees
 * @property {string} cost
 * @property {string} text
 * @property {string} enforced
 * @property {string} checked
 * @property {string[]} brings
 */
/** @typedef {{file: string, entries: Entry[], states: string[], warnings: string[]}} Listing */

export const OF_A_PICK = ["base", "checked", "upgrades", "handled"];
export const STATES = "conditions";

export const kept = shallowReactive({
  game: "",
  loading: false,
  listing: /** @type {Listing | null} */ (null),
  limits: "",
  problem: "",
});

/**
 * @param {Forms} forms
 * @param {boolean} again since the copy has changed
 */
export async function loadCopy({ system, edition, content }, again = false) {
  const game = `${system}/${edition}`;
  if (game === kept.game && !again) return;
  Object.assign(kept, { game, listing: null, loading: content });
  const found = content ? await call("kept_copy", system, edition) : {};
  if (game === kept.game) Object.assign(kept, found, { loading: false });
}

/** @param {Partial<Pick> | undefined} block */
export const isPick = (block) => block?.base !== undefined && block.checked !== undefined;

/** @param {Pick} pick */
export const ownKeys = (pick) => Object.keys(pick).filter((key) => !OF_A_PICK.includes(key));

/** @param {Pick} pick */
export const isCompleted = (pick) => pick.handled || ownKeys(pick).some((key) => !["name", "count"].includes(key));

/**
 * @param {unknown} value of a creature's key
 * @returns {Pick[]}
 */
export const picksIn = (value) => /** @type {Pick[]} */ ([value].flat()).filter(isPick);

/** @param {string} id */
export const entryOf = (id) => kept.listing?.entries.find((each) => each.id === id && each.under !== STATES);

/**
 * The titles of what comes with an entry.
 * @param {Entry | undefined} entry
 */
export const broughtBy = (entry) => entry?.brings.map((id) => entryOf(id)?.title ?? id).join(", ");

/**
 * The name that a block has on its sheet.
 * @param {Pick} block
 */
export const nameOn = (block) => block.name ?? (isPick(block) ? (entryOf(block.base)?.title ?? block.base) : undefined);

/**
 * @param {Forms} forms
 * @param {string} under
 * @param {Pick} pick
 * @param {object} bearer the creature whose numbers its description takes
 * @returns {Promise<Read | null>}
 */
export const readPick = ({ system, edition }, under, pick, bearer = {}) =>
  call("read_pick", system, edition, under, pick, bearer);

/**
 * Takes an upgrade, or gives it up with those above it. New passages for the GM are not `handled`.
 * @param {Forms} forms
 * @param {string} under
 * @param {Pick} pick
 * @param {Read} before
 * @param {Upgrade} upgrade
 */
export async function toggleUpgrade(forms, under, pick, before, upgrade) {
  const others = before.upgrades.filter((each) => each.owned && each.id !== upgrade.id);
  const wanted = upgrade.owned ? others.filter(({ level }) => level <= upgrade.level) : [...others, upgrade];
  const read = await readPick(forms, under, { ...pick, upgrades: wanted.map(({ id }) => id) });
  if (!read) return null;
  pick.upgrades = read.upgrades.filter(({ owned }) => owned).map(({ id }) => id);
  if (!pick.upgrades.length) delete pick.upgrades;
  if (pick.checked === before.checked) pick.checked = read.checked;
  if (read.left.some((passage) => !before.left.includes(passage))) delete pick.handled;
  return read;
}
