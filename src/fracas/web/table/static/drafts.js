// A command being filled in: a form of the menu, its values, and the line that they spell.
import { placeOf } from "./geometry.js";
import { takesClick } from "./selection.js";
import { ask, creatureNamed, fight, notify, screen, send, t } from "./store.js";

export const CHECKS = ["check", "oppose"];
const CREATURES = ["target", "other", "targets"];
const SQUARES = ["square", "squares"];
const FARTHEST = 1000; // squares

export const isEmpty = (value) => value === undefined || value === "" || value.length === 0;
export const isLegal = (form) => !form.offers.length || form.offers.some((offer) => !offer.refusal);
export const menuForm = (action) => fight.menu?.forms.find((form) => form.action === action);
export const rulingForm = (action) => fight.rulings?.find((form) => form.action === action);

/** The forms that differ from this one by their weapon or their item alone, itself included. */
export function kinOf(form) {
  const alike = form.attacks ? (each) => each.attacks && !each.is_ability : (each) => each.action === form.action;
  return form.timing === "gm" || form.action === "use" || !fight.menu.forms.includes(form) ? [form] : fight.menu.forms.filter(alike);
}

/** Each attack and ability has a button of its own. */
export const isMajor = (form) => form.attacks || form.prompt || (form.is_ability && form.action === "use");

/** A draft keeps its own form once the dock has gone on to another creature. */
export function formOf(draft) {
  if (draft?.actor && draft.actor !== fight.menu?.actor) return draft.form;
  return [...(fight.menu?.forms ?? []), ...(fight.rulings ?? [])].find((form) => form.key === draft?.key);
}

/** What the GM has opened on purpose, or begun to fill in, stays whatever the players do. */
export const isHeld = () => Boolean(fight.gm && screen.draft && (!screen.draft.casual || screen.draft.filled.length));

/** While a question waits, this can only be given ahead of the action that asks it. */
export const mustGoEarlier = (form) => Boolean(fight.waiting_for) && !form.aside && !(fight.menu?.granted && fight.menu.forms.includes(form));

/** Empty until every needed field is filled. */
export function lineOf(form, values) {
  if (form.fields.some((field) => field.needed && isEmpty(values[field.name]))) return "";
  const parts = form.timing === "gm" ? [form.action] : [`${screen.draft?.actor || fight.menu.actor}:`, form.action];
  for (const { name, kind, marker } of form.fields) {
    const value = values[name];
    if (isEmpty(value)) continue;
    const joint = { terms: " + ", targets: ", " }[kind] ?? " ";
    const sign = kind === "number" && !marker && creatureNamed(`${[values.target].flat().at(-1)} ${value}`) ? "+" : "";
    parts.push(marker, sign, kind === "flag" ? "" : [value].flat().join(joint));
  }
  return parts.filter((part) => part !== "").join(" ");
}

/** Of a foe that an offer is aimed at: the near before the far, and the standing before the fallen. */
function remoteness({ values }) {
  const actor = creatureNamed(fight.menu.actor);
  const aimed = creatureNamed([values.target ?? values.targets].flat()[0]) ?? fight.creatures.find(({ at }) => at && at === values.square);
  if (!aimed || aimed.side === actor.side) return 0;
  const [from, to] = [actor, aimed].map(({ at }) => placeOf(at ?? "A1"));
  return Math.hypot(from.x - to.x, from.y - to.y) + (aimed.status === "up" ? 0 : FARTHEST);
}

/** Those of its own side whom an area stands to wound. */
export function friendsCaught(preview) {
  const side = creatureNamed(screen.draft.actor)?.side;
  const wounded = preview.caught ? (preview.odds ?? []).filter((odds) => odds.mean > 0) : [];
  return wounded.map((odds) => odds.target).filter((name) => creatureNamed(name)?.side === side);
}

/** Starts from the likeliest legal offer that agrees with `given`. A `casual` draft yields to any click. */
export function open(form, given = {}, casual = false) {
  if (mustGoEarlier(form) && !fight.can_undo) return notify(t(fight.gm ? "question.first" : "question.wait"));
  const agrees = (offer) => Object.entries(given).every(([name, value]) => offer.values[name] === value);
  const offers = form.offers.some(agrees) ? form.offers.filter(agrees) : form.offers;
  const likeliest = (list) => list.toSorted((a, b) => remoteness(a) - remoteness(b))[0];
  const offer = likeliest(offers.filter((each) => !each.refusal)) ?? offers[0];
  Object.assign(screen, { dialog: "", tab: "fight", preview: null, glimpse: null });
  const actor = form.timing === "gm" ? "" : fight.menu.actor;
  screen.draft = { key: form.key, form, actor, values: { ...offer?.values, ...given }, filled: [], casual, aimed: "", since: fight.stamp };
  refresh();
}

export function close() {
  Object.assign(screen, { draft: null, preview: null, glimpse: null });
}

export function fill(name, value) {
  screen.draft = { ...screen.draft, values: { ...screen.draft.values, [name]: value }, filled: [...new Set([...screen.draft.filled, name])] };
  refresh();
}

export function toggle(name, item) {
  const items = [screen.draft.values[name] ?? []].flat();
  fill(name, items.includes(item) ? items.filter((each) => each !== item) : [...items, item]);
}

/** Asks what the draft would do. Only the answer to the latest asking is kept. */
export async function refresh() {
  const draft = screen.draft;
  const stamp = fight.stamp;
  const form = formOf(draft);
  if (!form) return close();
  const line = lineOf(form, draft.values);
  if (screen.preview?.line !== line) screen.preview = null;
  if (!line) return;
  const preview = await ask("preview", { line }).catch((error) => ({ refusal: { text: error.message } }));
  if (screen.draft !== draft || fight.stamp !== stamp) return;
  // Only a person aims at their own side.
  const suggested = form.is_ability && draft.values.square && !draft.filled.includes("square");
  if (suggested && friendsCaught(preview).length) screen.draft = { ...draft, values: { ...draft.values, square: "" } };
  else screen.preview = { ...preview, line };
}

export async function confirm(prefix = "") {
  const draft = screen.draft;
  if (!prefix && mustGoEarlier(formOf(draft))) return notify(t(fight.gm ? "question.first" : "question.wait"));
  const line = lineOf(formOf(draft), draft.values);
  if (line && (await send(`${prefix} ${line}`.trim())) && screen.draft === draft) close();
}

/** The field that a click on the map or on a creature fills. */
function fieldFor(kinds) {
  const { draft } = screen;
  const fields = draft && !draft.casual ? formOf(draft).fields.filter((f) => kinds.includes(f.kind)) : [];
  const start = fields.find((f) => f.kind === "squares" && f.needed && isEmpty(draft.values[f.name]));
  return fields.find((field) => field.name === draft.aimed) ?? start ?? fields[0];
}

export const isAiming = () => Boolean(fieldFor(SQUARES));

/** Can the creature of the menu act now? */
export function hasTheFloor() {
  const { menu } = fight;
  return Boolean(menu) && (menu.granted || (!fight.waiting_for && fight.actors.includes(menu.actor)));
}

export function pickCreature(name, event) {
  const creature = creatureNamed(name);
  const field = fieldFor([...CREATURES, ...SQUARES]);
  if (field && SQUARES.includes(field.kind)) return pickSquare(creature.at);
  if (field?.kind === "targets") {
    // The first creature picked replaces those that the form had only suggested.
    const alone = formOf(screen.draft).max_targets === 1 || (screen.draft.actor && !screen.draft.filled.includes(field.name));
    return alone ? fill(field.name, [name]) : toggle(field.name, name);
  }
  if (field) return fill(field.name, name);
  if (takesClick(name, event)) return;
  screen.selected = name;
  const at = (form) => form.offers.filter((offer) => offer.values.target === name);
  const attacks = hasTheFloor() ? fight.menu.forms.filter((form) => form.attacks && at(form).length) : [];
  const attack = attacks.find((form) => at(form).some((offer) => !offer.refusal)) ?? attacks[0];
  if (attack) return open(attack, { target: name }, true);
  close();
  if (fight.menu) screen.tab = "sheet";
}

/** A second click on the same square confirms. */
export function pickSquare(square) {
  const field = fieldFor(SQUARES);
  if (field?.kind === "squares") return toggle(field.name, square);
  const again = screen.draft?.values[field?.name ?? "square"] === square;
  if (again && screen.draft.picked === square && screen.preview && !screen.preview.refusal) return confirm();
  if (field) screen.draft = { ...screen.draft, picked: square };
  if (field) return fill(field.name, square);
  if (!hasTheFloor() || !menuForm("move")) return close();
  const door = !fight.menu.reach.includes(square) && fight.map.doors.find((each) => !each.open && each.squares.includes(square));
  if (door && menuForm("open") && isLegal(menuForm("open"))) return open(menuForm("open"), { square: door.square }, true);
  open(menuForm("move"), { square }, true);
  screen.draft.picked = square;
}

export function pickDoor(door) {
  const form = rulingForm("door") ?? menuForm(door.open ? "shut" : "open");
  if (isAiming() || !form) pickSquare(door.square);
  else open(form, { square: door.square }, true);
}

let pointedAt = "";
let glimpsing = false;

/** Shows the path or the area for the square under the pointer, one request at a time. */
export async function pointAt(square) {
  pointedAt = square;
  if (glimpsing) return;
  const field = fieldFor(["square"]);
  const walks = !screen.draft && fight.menu?.reach.includes(square);
  const form = field && square ? formOf(screen.draft) : walks && menuForm("move");
  const line = form && lineOf(form, { ...screen.draft?.values, [field?.name ?? "square"]: square });
  if (!line) return void (screen.glimpse = null);
  const { draft } = screen;
  glimpsing = true;
  const glimpse = await ask("preview", { line, odds: false }).catch(() => null);
  glimpsing = false;
  if (pointedAt !== square) pointAt(pointedAt);
  else if (screen.draft === draft) screen.glimpse = glimpse;
}
