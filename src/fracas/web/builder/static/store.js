// The draft. Each change goes to the server, which keeps it and says what is wrong with it.
import { nextTick, reactive, watch } from "vue";
import { attempt, call, setup, status } from "./remote.js";
import { settle } from "./squares.js";

const PAUSE = 200; // milliseconds without a change
const REMEMBERED = 100;

export const state = reactive({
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
  stroking: false,
});

settle(state.draft);
let current = JSON.stringify(state.draft);
let timer;

function remember() {
  const now = JSON.stringify(state.draft);
  if (now === current) return;
  state.past = [...state.past, current].slice(-REMEMBERED);
  state.future = [];
  current = now;
}

/** Stores the draft now. What the server is asked next is about this draft. */
export async function flush() {
  await nextTick();
  clearTimeout(timer);
  settle(state.draft);
  remember();
  const sent = current;
  const { problems, warnings, cast, said } = await call("store", state.draft, state.edited);
  if (sent === JSON.stringify(state.draft)) {
    clearTimeout(timer);
    Object.assign(state, { problems, warnings, cast, said, unsaved: false });
  }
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
  if (!state.stroking) timer = setTimeout(() => attempt(flush), PAUSE);
}

watch(() => [state.draft, state.stroking], changed, { deep: true, immediate: true });
watch(
  () => state.draft.map.digest,
  (digest) => {
    state.sketch = {};
    if (digest) attempt(async () => (state.sketch = await call("sketch", digest)));
  },
  { immediate: true },
);
addEventListener("pagehide", () => state.unsaved && call("store", state.draft));
status.problem = setup.opening.problem;
