// The odds of a blow, in full or in one line.
import { ask, component, decimal, percent, screen, t } from "./store.js";

const BARS = 36;
const WORTH_A_BAR = 0.0005;

const Chart = component({
  props: ["pairs", "cumulative"],
  computed: {
    bars() {
      const values = this.pairs.filter(([, chance]) => chance >= WORTH_A_BAR).map(([value]) => value);
      const [low, high] = values.length ? [values[0], values.at(-1)] : [this.pairs[0][0], this.pairs.at(-1)[0]];
      const step = Math.ceil((high - low + 1) / BARS);
      const between = (from, to) => this.pairs.reduce((sum, [value, p]) => sum + (value >= from && value < to ? p : 0), 0);
      return Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, n) => {
        const value = low + n * step;
        return { value, chance: between(value, value + step), orMore: between(value, Infinity) };
      });
    },
    /** A miss would dwarf every other bar, so it is cut short. */
    tallest() {
      return Math.max(...this.bars.filter((bar) => bar.value).map((bar) => bar.chance), 1e-9);
    },
  },
  template: `
    <figure class="chart" role="img" :aria-label="t('odds.chart', { low: bars[0].value, high: bars.at(-1).value })">
      <div><span v-for="bar in bars" :title="t('odds.at_least', { total: bar.value, chance: percent(bar.orMore) })">
        <i :class="{ none: !bar.value }" :style="{ height: Math.min(100, 100 * bar.chance / tallest) + '%' }"></i></span></div>
      <figcaption><span>{{ bars[0].value }}</span><span>{{ bars.at(-1).value }}</span></figcaption>
    </figure>`,
});

/** The loss, and then the chances of being spared and of dropping, if they are worth a word. */
export function inBrief(odds, withSafe = true) {
  const lines = figures(odds, withSafe);
  return odds.exact ? lines : [`${lines[0]} (${t("odds.brief_sampled")})`, ...lines.slice(1)];
}

function figures(odds, withSafe) {
  const [name, mean] = [odds.target, decimal(odds.mean)];
  if (!odds.mean) return [t("odds.brief_none", { name })];
  if (odds.secret) return [t("odds.brief_secret", { name, mean }), t("odds.brief_undefended")];
  const safe = withSafe && odds.losses.find(([loss]) => loss === 0)?.[1];
  const chances = [
    safe && t("odds.brief_safe", { chance: percent(safe) }),
    odds.drop >= WORTH_A_BAR && t("odds.brief_drop", { chance: percent(odds.drop) }),
  ];
  const loss = t(odds.losses.length > 1 ? "odds.brief" : "odds.brief_sure", { name, mean });
  return [loss, chances.filter(Boolean).join(", ")].filter(Boolean);
}

export const Odds = component({
  components: { Chart },
  props: ["all"],
  data: () => ({ counting: false }),
  watch: {
    /** Sampled odds give way to the exact ones, if the draft is still the same when those come. */
    all: {
      immediate: true,
      async handler() {
        const preview = screen.preview;
        this.counting = !this.odds.exact && !preview.awaited;
        if (!this.counting) return;
        const reply = await ask("preview", { line: preview.line, wait: true }).catch(() => null);
        if (screen.preview !== preview) return;
        screen.preview = { ...preview, odds: reply?.odds ?? [...preview.odds], awaited: true };
      },
    },
  },
  methods: { inBrief },
  computed: {
    odds() {
      return this.all[0];
    },
    caveat() {
      return this.odds.exact ? "" : t(this.counting ? "odds.counting" : "odds.sampled", { count: this.odds.samples });
    },
    meanRoll() {
      return this.odds.totals.reduce((sum, [total, chance]) => sum + total * chance, 0);
    },
  },
  template: `
    <ul v-if="all.length > 1" class="odds several"><li v-for="each in all">{{ inBrief(each).join(", ") }}</li></ul>
    <div v-else-if="odds.secret" class="odds">
      <p v-if="odds.lands"><b>{{ percent(odds.lands) }}</b><small>{{ t("odds.hit") }}</small></p>
      <template v-else-if="odds.totals.length">
        <p><b>{{ decimal(meanRoll) }}</b><small>{{ t("odds.own_roll") }}</small></p><Chart :pairs="odds.totals" /></template>
      <p><b>{{ decimal(odds.mean) }}</b><small>{{ t("odds.own_damage") }}</small></p>
      <Chart v-if="odds.losses.length" :pairs="odds.losses" />
      <small class="aside">{{ t("odds.secret") }}</small>
      <small v-if="caveat" class="aside sampled">{{ caveat }}</small>
    </div>
    <div v-else class="odds">
      <p><b>{{ percent(odds.hit) }}</b><small>{{ t(odds.no_attack ? "odds.wounds" : "odds.hit") }}</small></p>
      <p><b>{{ decimal(odds.mean) }}</b><small>{{ t("odds.mean") }}</small></p>
      <p v-if="odds.drop"><b>{{ percent(odds.drop) }}</b><small>{{ t("odds.drop") }}</small></p>
      <p v-else-if="odds.critical"><b>{{ percent(odds.critical) }}</b><small>{{ t("odds.critical") }}</small></p>
      <Chart v-if="odds.mean" :pairs="odds.losses" />
      <small v-if="caveat" class="aside sampled">{{ caveat }}</small>
    </div>`,
});
