// Calls to the server, the catalogue's words, and the small parts that every panel uses.
import { reactive } from "vue";
import { QuestionForm } from "./question.js";

export const setup = /** @type {Record<string, any>} */ ({});
export const status = reactive({ problem: "" });
const asking = reactive({ question: null, count: 0 });
/** @type {Map<string, (news: any) => unknown>} */
export const listeners = new Map([["question", (question) => Object.assign(asking, { question, count: asking.count + 1 })]]);
const DISMISSED = "dismissed"; // a question was closed with no answer
let tickets = 0;

export function connect(given) {
  Object.assign(setup, given);
}

export function receive(topic, value, problem) {
  listeners.get(topic)?.(value, problem);
}

const awaited = (topic) =>
  new Promise((resolve, reject) =>
    listeners.set(topic, (value, problem) => {
      listeners.delete(topic);
      problem ? reject(new Refusal(problem)) : resolve(value);
    }),
  );

class Refusal extends Error {}

export async function call(name, ...given) {
  const ticket = ++tickets;
  const body = new Blob([JSON.stringify([ticket, name, given])]);
  if (body.size > setup.largest_call) throw new Refusal(t("builder.error.draft_too_large"));
  const reply = awaited(ticket);
  reply.catch(() => {}); // it may come before the response does
  const sent = await fetch(setup.calls, { method: "POST", body }).catch(() => null);
  if (!sent?.ok) receive(ticket, null, t("builder.error.no_answer"));
  return reply;
}

/** Sends these files, or lets the user choose some. The server then holds them for the next call. */
export function upload(files) {
  runMethod(setup.upload, files ? "addFiles" : "pickFiles", files ? [files] : []);
  return awaited("uploaded");
}

/** Shows what the server refuses in `holder.problem`: by default, in a dialog of its own. */
export async function attempt(work, holder = status) {
  try {
    if (holder !== status) holder.problem = "";
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.message !== DISMISSED) holder.problem = error.message;
  }
}

export const copy = (value) => JSON.parse(JSON.stringify(value));

export function t(key, values = {}) {
  const entry = setup.words[key];
  const one = values.count === 1 || (values.count === 0 && setup.language === "fr");
  const text = typeof entry === "string" ? entry : entry[one ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const Icon = { props: ["of"], template: `<span class="icon" aria-hidden="true">{{ of }}</span>` };

const Tool = {
  props: ["icon", "label"],
  components: { Icon },
  template: `<button type="button" class="quiet tool" :aria-label="label" :title="label"><Icon :of="icon" /></button>`,
};

const Fault = {
  props: ["text"],
  components: { Icon },
  template: `<p v-if="text" class="fault" role="alert"><Icon of="error_outline" /><span class="verbatim">{{ text }}</span></p>`,
};

/** Open for as long as it is drawn. */
const Modal = {
  props: ["title"],
  emits: ["close"],
  components: { Tool },
  methods: { t },
  mounted() {
    this.opener = document.activeElement;
    this.$el.showModal();
  },
  unmounted() {
    this.opener?.focus();
  },
  template: `
    <dialog class="modal" :aria-label="title" @close="$emit('close')">
      <header><h3>{{ title }}</h3><Tool icon="close" :label="t('builder.close')" @click="$emit('close')" /></header>
      <div class="body"><slot /></div>
      <footer v-if="$slots.footer"><slot name="footer" /></footer>
    </dialog>`,
};

export const component = (options) => ({
  ...options,
  components: { Icon, Tool, Fault, Modal, ...options.components },
  methods: { t, ...options.methods },
});

export const Trouble = component({
  components: { QuestionForm },
  data: () => ({ status, asking }),
  methods: {
    answer(given) {
      asking.question = null;
      attempt(() => call("answer", given));
    },
  },
  template: `
    <Modal v-if="asking.question" :key="asking.count" class="asked" :title="asking.question.title" @close="answer(null)">
      <QuestionForm :question="asking.question" @answer="answer" /></Modal>
    <Modal v-if="status.problem" class="narrow" :title="t('builder.trouble')" @close="status.problem = ''">
      <Fault :text="status.problem" /></Modal>`,
});
