// Calls to the server, the catalogue's words, and the small parts that every panel uses.
import { reactive } from "vue";

export const setup = {};
export const status = reactive({ problem: "" });
export const listeners = new Map();
const LARGEST_MESSAGE = 950_000; // bytes; the socket drops anything past a megabyte
let send;
let tickets = 0;

export function connect(given, sender) {
  Object.assign(setup, given);
  send = sender;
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

export function call(name, ...given) {
  const message = copy([++tickets, name, given]);
  if (new Blob([JSON.stringify(message)]).size > LARGEST_MESSAGE) {
    return Promise.reject(new Refusal(t("builder.error.draft_too_large")));
  }
  send(message);
  return awaited(tickets);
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
    holder.problem = error.message;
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
  data: () => ({ status }),
  template: `
    <Modal v-if="status.problem" class="narrow" :title="t('builder.trouble')" @close="status.problem = ''">
      <Fault :text="status.problem" /></Modal>`,
});
