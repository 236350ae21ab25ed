// What this screen was sent, what its user has open, and the way to the server.
import { shallowReactive } from "vue";
import { awaited } from "./connection.js";

/** The frame, part by part, so that a change redraws only what shows that part. */
export const fight = shallowReactive(/** @type {Record<string, any>} */ ({}));

export const screen = shallowReactive({
  setup: null,
  selected: "", // the creature whose sheet is open
  draft: null, // a command being filled in
  preview: null, // what the draft would do
  glimpse: null, // the same, for the square under the pointer
  dialog: "",
  tab: "fight",
  notice: "",
  outcome: /** @type {{stamp: string, text: string} | null} */ (null), // of a reaction pressed late
  busy: false,
  book: { rules: [], conditions: [] },
});

// As in table.css.
const SIZES = { narrow: "(max-width: 860px), (max-height: 500px)", wide: "(min-width: 1241px)" };
for (const [size, query] of Object.entries(SIZES)) {
  const media = matchMedia(query);
  screen[size] = media.matches;
  media.addEventListener("change", () => (screen[size] = media.matches));
}

let frame = null;
let stampAwaited = null;
let underWay = null;
let noticeTimer = 0;
const PATIENCE = 2000;
const GIVE_UP = 30000; // a request lost with its network would hold up every later command

export function start(setup) {
  screen.setup = setup;
  Object.assign(fight, (frame = setup.frame));
  ask("rules").then((book) => (screen.book = book), () => {});
}

/** The inverse of `difference` in frames.py. Whatever did not change keeps its identity. */
function patched(old, patch) {
  if (patch.items) return patch.items.map((item) => (Array.isArray(item) ? item[0] : old[item]));
  if (!patch.keys) return patch.value;
  const changed = Object.entries(patch.keys).map(([key, part]) => [key, patched(old[key], part)]);
  return { ...old, ...Object.fromEntries(changed) };
}

export function receive(patch) {
  Object.assign(fight, (frame = patched(frame, patch)));
  if (stampAwaited && stampAwaited.stamp === frame.stamp) stampAwaited.arrived();
}

export function routeTo(route, query = {}) {
  return `/api/${route}?${new URLSearchParams({ ...query, lang: screen.setup.language, names: "translated" })}`;
}

/** Throws an Error whose message can be shown as it is. */
export async function ask(route, query = {}, body = /** @type {object | undefined} */ (undefined)) {
  const headers = { Authorization: `Bearer ${screen.setup.token}`, "Content-Type": "application/json" };
  const request = { headers, method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(GIVE_UP) };
  const response = await fetch(routeTo(route, query), request).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(reply?.plain ?? t("error.offline"));
  return reply;
}

/** Gives a command, stamped with the view that it was given from. Null if it was not taken.
 *  A new view can outrun the reply to the last command: what is given from it waits its turn. */
export function send(line) {
  const { stamp } = frame;
  if (underWay?.stamp === stamp) return Promise.resolve(null);
  const before = underWay?.told;
  const told = (before ? before.then(() => deliver(line, stamp)) : deliver(line, stamp)).finally(() => {
    if (underWay.told === told) underWay = null;
  });
  underWay = { stamp, told };
  return told;
}

async function deliver(line, stamp) {
  screen.busy = true;
  try {
    const reply = await awaited(ask("commands", {}, { line, stamp }));
    notify("");
    if (reply.stamp !== frame.stamp) {
      await new Promise((arrived) => {
        stampAwaited = { stamp: reply.stamp, arrived };
        setTimeout(arrived, PATIENCE);
      });
    }
    return reply.told;
  } catch (error) {
    notify(error.message);
    return null;
  } finally {
    screen.busy = false;
  }
}

export function notify(text) {
  screen.notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => (screen.notice = ""), 9000);
}

const plural = (count) => (formats.plural ??= new Intl.PluralRules(screen.setup.language)).select(count);

export function t(key, values = {}) {
  let template = screen.setup.words[key];
  if (typeof template !== "string") template = template[plural(values.count)] ?? template.other;
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const formats = {};

function format(name, options, number) {
  return (formats[name] ??= new Intl.NumberFormat(screen.setup.language, options)).format(number);
}

export const decimal = (number) => format("decimal", { maximumFractionDigits: 1 }, number);

/** Only what is certain reads as 0% or 100%. */
export function percent(share) {
  const shown = (value) => format("percent", { style: "percent", maximumFractionDigits: 1 }, value);
  if (share > 0 && share < 0.0005) return `<\u00a0${shown(0.001)}`;
  return share > 0.9995 && share < 1 - 1e-8 ? `>\u00a0${shown(0.999)}` : shown(share);
}

export const creatureNamed = (name) => fight.creatures.find((each) => each.name === name);
export const ruleOf = (id) => screen.book.rules.find((rule) => rule.id === id);

/** A component whose template can use the state and the helpers above. */
export function component(options) {
  const shared = { fight, screen, t, send, percent, decimal };
  return { ...options, components: { Cited, Icon, ...options.components }, setup: () => shared };
}

const Icon = { props: ["of"], template: `<span class="icon" aria-hidden="true">{{ of }}</span>` };

/** A rule by its title, which a game need not give, and its summary. */
const Cited = {
  props: ["id"],
  methods: { ruleOf },
  template: `<p v-if="ruleOf(id)" class="cited"><b>{{ ruleOf(id).title }}</b> {{ ruleOf(id).summary }}</p>`,
};
