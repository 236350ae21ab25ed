// The saves, and the party that is open. The address names it, so that a reload comes back to it.
import { reactive } from "vue";
import { attempt, call, setup } from "/assets/builder/remote.js";

export const state = reactive({ saves: setup.opening.saves, party: null, notice: "", loading: true });
export const editionsOf = (system) => setup.opening.games.find(({ id }) => id === system).editions;
export const asked = (name) => new URLSearchParams(location.search).get(name);

export function show(party) {
  if (asked("party") !== party.id) history.pushState(null, "", `?party=${encodeURIComponent(party.id)}`);
  Object.assign(state, { party, notice: "" });
}

export async function refresh() {
  const id = asked("party");
  try {
    state.saves = await call("saves");
    state.party = state.saves.some((save) => save.id === id) ? await call("camp", id) : null;
  } finally {
    state.loading = false;
  }
}

export function leave() {
  history.pushState(null, "", location.pathname);
  attempt(refresh);
}

/** For a dialog: it closes once the work is done, or else shows why it was refused. */
export const finishing = {
  emits: ["close"],
  data: () => ({ problem: "" }),
  methods: {
    finish(work) {
      attempt(async () => {
        await work();
        this.$emit("close");
      }, this);
    },
  },
};

addEventListener("popstate", () => attempt(refresh));
if (asked("party")) attempt(refresh);
else state.loading = false;
