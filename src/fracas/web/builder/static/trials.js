// Simulating and balancing the draft.
import { attempt, call, component, listeners, setup } from "./remote.js";
import { adopt, flush, state } from "./store.js";

const FIGHTS = [200, 1000, 10_000, 100_000];

export const Trials = component({
  props: ["open"],
  emits: ["close"],
  data: () => ({
    FIGHTS,
    allLevers: setup.opening.levers,
    allTactics: [],
    fights: 1000,
    tactics: "",
    target: 80,
    fine: false,
    state,
    mistakes: "",
    measure: "win",
    measures: setup.opening.measures,
    notes: [],
    levers: setup.opening.levers.map(([id]) => id),
    running: "",
    progress: null,
    result: null,
    tried: "",
    problem: "",
  }),
  computed: {
    // A search that was stopped has not tried its proposal out.
    measured() {
      return this.result && !this.result.balance?.stopped;
    },
    table() {
      return this.result.weights?.[1] ?? this.result.creatures;
    },
    stale() {
      return this.tried !== JSON.stringify(state.draft);
    },
  },
  watch: {
    open(open) {
      if (open) attempt(async () => Object.assign(this, { allTactics: await call("tactics"), notes: await call("trial_notes") }), this);
    },
  },
  created() {
    listeners.set("progress", (progress) => (this.progress = progress));
  },
  methods: {
    number: (n) => n.toLocaleString(setup.language),
    async busy(name, work) {
      Object.assign(this, { running: name, progress: null });
      await attempt(work, this);
      this.running = "";
    },
    run(name, ...settings) {
      this.busy(name, async () => {
        this.result = null;
        await flush();
        this.tried = JSON.stringify(state.draft);
        this.result = await call(name, ...settings, this.tactics, this.mistakes === "" ? null : this.mistakes / 100);
        this.notes = await call("trial_notes");
        await this.$nextTick();
        this.$refs.outcome?.firstElementChild?.scrollIntoView({ block: "nearest" });
      });
    },
    balance() {
      this.run("balance", this.target / 100, this.allLevers.map(([id]) => id).filter((id) => this.levers.includes(id)), this.fine, this.measure);
    },
    calibrate() {
      this.busy("calibrate", async () => {
        await flush();
        [this.notes, this.mistakes] = [[this.notes[0], await call("calibrate")], ""];
      });
    },
    replay(fight) {
      this.busy("replay", () => call("replay", fight));
    },
    apply() {
      attempt(async () => {
        await adopt({ ...state.draft, combatants: this.result.balance.combatants });
        this.tried = JSON.stringify(state.draft);
        this.result = this.measured ? { ...this.result, balance: null } : null;
        this.$emit("close");
      }, this);
    },
    ask(name) {
      attempt(() => call(name), this);
    },
  },
  template: `
    <Modal v-if="open" class="drawer trials" :title="t('builder.trial.title')" @close="$emit('close')">
      <div class="settings">
        <form class="panel" @submit.prevent="run('simulate', fights)">
          <h2>{{ t("builder.trial.how") }}</h2>
          <label class="inline">{{ t("builder.trial.fights") }}
            <select v-model="fights"><option v-for="n in FIGHTS" :value="n">{{ number(n) }}</option></select></label>
          <label class="inline">{{ t("builder.trial.tactics") }}
            <select v-model="tactics"><option value="">{{ t("builder.trial.own_tactics") }}</option>
              <option v-for="[id, name] in allTactics" :value="id">{{ name }}</option></select></label>
          <label class="inline">{{ t("builder.trial.mistakes") }}
            <input type="number" min="0" max="100" v-model="mistakes" :placeholder="t('builder.trial.own_mistakes')"></label>
          <small v-if="notes[1] && mistakes === ''">{{ notes[1] }}</small>
          <button v-if="state.draft.party" type="button" :disabled="Boolean(running)" @click="calibrate">{{ t("builder.trial.calibrate") }}</button>
          <button :class="{ primary: !result }" :disabled="Boolean(running)">{{ t("builder.trial.simulate") }}</button>
          <button type="button" :disabled="Boolean(running)" @click="run('weigh', Math.ceil(fights / 5))">{{ t("builder.trial.weigh") }}</button>
        </form>
        <form class="panel" @submit.prevent="balance">
          <h2>{{ t("builder.trial.what") }}</h2>
          <label class="inline">{{ t("builder.trial.measure") }}
            <select v-model="measure"><option v-for="[id, name] in measures" :value="id">{{ name }}</option></select></label>
          <label class="inline">{{ t("builder.trial.target") }}<input type="number" min="1" max="99" required v-model="target"></label>
          <div class="inline" role="group" :aria-label="t('builder.trial.levers')">{{ t("builder.trial.levers") }}
            <label v-for="[id, name] in allLevers" class="tick"><input type="checkbox" :value="id" v-model="levers">{{ name }}</label></div>
          <label class="inline">{{ t("builder.trial.precision") }}
            <select v-model="fine"><option :value="false">{{ t("builder.trial.rough") }}</option>
              <option :value="true">{{ t("builder.trial.fine") }}</option></select></label>
          <button :disabled="Boolean(running) || !levers.length">{{ t("builder.trial.balance") }}</button>
        </form>
      </div>
      <Fault :text="problem" />
      <div v-if="running" class="running">
        <progress v-if="progress" :value="progress[0]" :max="progress[1]" :aria-label="t('builder.trial.' + running + '_going')"></progress>
        <progress v-else :aria-label="t('builder.trial.' + running + '_going')"></progress>
        <small>{{ t("builder.trial." + running + "_going") }}
          <template v-if="progress && running === 'simulate'">{{ number(progress[0]) }} / {{ number(progress[1]) }}</template>
          <template v-else-if="progress">{{ t("builder.trial.played", { shown: number(progress[0]) }) }}</template></small>
        <button v-if="!['replay', 'calibrate'].includes(running)" @click="ask('stop')"><Icon of="stop" />{{ t("builder.trial.stop") }}</button>
      </div>
      <small>{{ notes[0] }}</small>
      <div ref="outcome" class="outcome" aria-live="polite"><template v-if="result">
        <p v-if="stale" class="warn">{{ t("builder.trial.stale") }}</p>
        <p v-if="!measured && !result.balance.changes.length" class="panel">{{ t("builder.trial.nothing_yet") }}</p>
        <div v-else-if="result.balance" class="panel proposal">
          <b>{{ result.balance.verdict }}</b><p class="soft">{{ result.balance.before }}</p>
          <ul><li v-for="line in result.balance.changes">{{ line }}</li></ul>
          <button v-if="result.balance.changes.length" class="primary" :disabled="stale" @click="apply">{{ t("builder.trial.apply") }}</button>
          <p v-else>{{ t("builder.trial.unchanged") }}</p>
        </div>
      </template><template v-if="measured">
        <h2 v-if="result.verdict">{{ result.verdict }}</h2>
        <p v-for="line in result.stalls" class="warn">{{ line }}</p>
        <div class="chances"><div v-for="each in result.chances" class="chance">
          <span>{{ each.label }}</span><strong>{{ each.percent }}</strong>
          <span class="gauge"><i :style="{ width: 100 * each.rate + '%' }"></i></span><small>{{ each.interval }}</small></div></div>
        <small>{{ result.heading }}. {{ t("builder.trial.intervals") }} {{ result.rounds }}</small>
        <template v-if="result.curve"><h2>{{ t("builder.trial.curve") }}</h2><div v-html="result.curve"></div></template>
        <template v-if="result.weights"><h2>{{ t("builder.trial.weights") }}</h2><div v-html="result.weights[0]"></div></template>
        <div class="figures" tabindex="0"><table>
          <thead><tr><th v-for="cell in table[0]" scope="col">{{ cell }}</th></tr></thead>
          <tbody><tr v-for="row in table.slice(1)"><td v-for="cell in row">{{ cell }}</td></tr></tbody></table></div>
        <h2>{{ t("builder.trial.assumptions") }}</h2>
        <ul class="soft"><li v-for="line in result.assumptions">{{ line }}</li></ul>
      </template></div>
      <template v-if="measured" #footer>
        <button class="quiet" @click="ask('download_report')"><Icon of="download" />{{ t("builder.trial.report") }}</button>
        <button :disabled="Boolean(running)" @click="replay('worst')"><Icon of="history" />{{ t("builder.trial.worst") }}</button></template>
    </Modal>`,
});
