// The draft. Each change goes to the server, which saves it and says what is wrong with it.
import { nextTick, reactive, watch } from "vue";
import { attempt, call, setup, status } from "./remote.js";
import { settle } from "./squares.js";
import { hold, release } from "./unsaved.js";

const PAUSE = 200; // milliseconds without a change
const RETRY = 2000;
const REMEMBERED = 100;

export const state = reactive({
  id: setup.opening.id,
  revision: setup.opening.revision,
  draft: setup.opening.draft,
  forms: setup.opening.forms,
  sketch: {},
  problems: [],
  warnings: [],
  cast: [],
  said: undefined,
  edited: -1, // the entry whose form is open
  chosen: null, // the token in hand: { index, copy }
  past: [],
  future: [],
  unsaved: true,
  problem: "", // why it is not saved
  forked: new URLSearchParams(location.search).get("forked"), // the id of what another tab had changed
  stroking: false,
});

settle(state.draft);
let current = JSON.stringify(state.draft);
// A party that was asked for has just been set down in it, and that is yet to be saved.
let stored = state.revision && new URLSearchParams(location.search).has("party") ? "" : current;
let held = true;
let storing = Promise.resolve();
let timer;
nameInAddress();

function remember() {
  const now = JSON.stringify(state.draft);
  if (now === current) return;
  state.past = [...state.past, current].slice(-REMEMBERED);
  state.future = [];
  current = now;
}

/** Stores the draft now. What the server is asked next is about this draft. */
export function flush() {
  storing = storing.catch(() => {}).then(store);
  return storing;
}

async function store() {
  await nextTick();
  clearTimeout(timer);
  settle(state.draft);
  remember();
  const sent = current;
  const { problems, warnings, cast, said, id, revision, name } = await call("store", state.draft, state.edited, sent !== stored);
  const [forked, untouched] = [id !== state.id && state.id, sent === JSON.stringify(state.draft)];
  stored = sent;
  Object.assign(state, { id, revision, problem: "" }, forked && { forked });
  nameInAddress();
  if (forked) state.draft.name = name;
  if (!untouched || forked) return changed();
  clearTimeout(timer);
  release();
  Object.assign(state, { problems, warnings, cast, said, unsaved: false });
}

/** A reload then comes back to it. One that was never changed is not in the library. */
function nameInAddress() {
  if (state.revision || stored !== JSON.stringify(state.draft)) history.replaceState(null, "", `?encounter=${state.id}`);
}

async function saveOrRetry() {
  const failure = {};
  await attempt(flush, failure);
  state.problem = failure.problem;
  if (state.problem) timer = setTimeout(saveOrRetry, RETRY);
}

/** Leaves this encounter in the library, for the one that the server's method gives. */
export async function switchTo(name, ...given) {
  await flush();
  await take(await call(name, ...given));
}

async function take({ id, revision, draft }) {
  settle(draft);
  await show(draft);
  stored = current = JSON.stringify(draft);
  Object.assign(state, { id, revision, past: [], future: [], forked: null });
  history.replaceState(null, "", "?new");
  await flush();
}

/** Another tab may have saved this encounter meanwhile. */
async function catchUp() {
  const idle = () => !state.unsaved && !document.querySelector("dialog[open]");
  if (idle() && (await call("is_behind")) && idle()) await switchTo("open_saved", state.id);
}

export async function adopt(draft) {
  remember();
  await show(draft);
  await flush();
}

async function show(draft) {
  const same = draft.system === state.forms.system && draft.edition === state.forms.edition;
  const forms = same ? state.forms : await call("forms", draft.system, draft.edition);
  Object.assign(state, { draft, forms, chosen: null, problems: [], cast: [] });
}

export function travel(back) {
  remember();
  const [from, to] = back ? [state.past, state.future] : [state.future, state.past];
  if (!from.length) return;
  const target = from.pop();
  to.push(current);
  attempt(async () => {
    await show(JSON.parse(target));
    current = target;
  });
}

function changed() {
  state.unsaved = true;
  clearTimeout(timer);
  if (state.stroking) return;
  if (JSON.stringify(state.draft) === stored) release();
  else held = hold({ id: state.id, revision: state.revision, draft: state.draft });
  nameInAddress();
  timer = setTimeout(saveOrRetry, PAUSE);
}

watch(() => [state.draft, state.stroking], changed, { deep: true, immediate: true });
watch(
  () => state.draft.map.digest,
  (digest) => {
    state.sketch = {};
    if (digest) attempt(async () => (state.sketch = await call("sketch", digest, state.draft.map.file)));
  },
  { immediate: true },
);
addEventListener("beforeunload", (event) => state.unsaved && !held && event.preventDefault());
addEventListener("focus", () => attempt(catchUp, {}));
status.problem = setup.opening.problem;
