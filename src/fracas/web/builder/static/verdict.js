// How hard the draft is, worked out again after each edit.
import { watch } from "vue";
import { call, component, listeners } from "./remote.js";
import { flush, state } from "./store.js";

const SETTLING = 300; // milliseconds after the last edit

/** @typedef {{id: string, line: string, details: string[]}} Found */
/** @typedef {{found: Found | null, fresh: boolean, failed: boolean}} Shown */

let edit = 0;

export const Verdict = component({
  data: () => ({ found: null, fresh: false, failed: false }),
  /** @this {Shown} */
  created() {
    listeners.set("verdict", (/** @type {[number, Found | null]} */ [of, found]) => {
      if (of === edit) Object.assign(this, { found, fresh: true, failed: !found });
    });
    watch(
      () => JSON.stringify({ ...state.draft, name: "", notes: "" }),
      (_now, _before, onNextEdit) => {
        const own = ++edit;
        this.fresh = false;
        const timer = setTimeout(
          () =>
            flush()
              .then(() => call("verdict", own))
              .catch(() => null),
          SETTLING,
        );
        onNextEdit(() => clearTimeout(timer));
      },
      { immediate: true },
    );
  },
  template: `
    <aside v-if="!failed" class="whole verdict" :class="[found?.id, { stale: !fresh }]" :aria-label="t('builder.trial.verdict')" :aria-busy="!fresh">
      <b>{{ found ? found.line : t("builder.trial.waiting") }}</b> <small>{{ found?.details.join(" ") }}</small></aside>`,
});
