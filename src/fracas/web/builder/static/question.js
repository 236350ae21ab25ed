// A question that the server puts in the middle of a call: see `questions.py`.
import { reactive } from "vue";

/** @typedef {{id: string, kind: string, value?: string}} Field */
/** @typedef {{fields?: Field[]}} Question */

export const QuestionForm = {
  props: ["question"],
  emits: ["answer"],
  /**
   * @param {{question: Question}} props
   * @param {{emit: (event: string, answer: unknown) => void}} context
   */
  setup({ question }, { emit }) {
    const values = reactive(Object.fromEntries((question.fields ?? []).map(({ id, value }) => [id, value])));
    /** @param {SubmitEvent} event */
    function submit({ submitter }) {
      emit("answer", { button: submitter?.getAttribute("value") ?? "", values });
    }
    return { values, submit };
  },
  template: `
    <form class="stack" @submit.prevent="submit">
      <p v-if="question.text" class="soft">{{ question.text }}</p>
      <ul v-if="question.lines?.length" class="lines" tabindex="0"><li v-for="line in question.lines">{{ line }}</li></ul>
      <template v-for="field in question.fields" :key="field.id">
        <div v-if="field.kind === 'radio'" class="stack tight" role="radiogroup" :aria-label="field.label"><b>{{ field.label }}</b>
          <label v-for="[id, label] in field.options" class="tick">
            <input type="radio" required :name="field.id" :value="id" v-model="values[field.id]">{{ label }}</label></div>
        <label v-else-if="field.kind === 'tick'" class="tick">
          <input type="checkbox" true-value="on" false-value="" v-model="values[field.id]">{{ field.label }}</label>
        <label v-else class="asked-for"><span>{{ field.label }} <small v-if="field.hint">{{ field.hint }}</small></span>
          <input v-if="field.kind === 'text'" v-model="values[field.id]" maxlength="400" autofocus>
          <select v-else v-model="values[field.id]" :required="field.value === undefined">
            <option v-for="[id, label] in field.options" :value="id">{{ label }}</option></select></label>
      </template>
      <div class="strip buttons">
        <button v-for="([id, label], n) in question.buttons" :class="{ primary: !n }" :value="id">{{ label }}</button></div>
    </form>`,
};
