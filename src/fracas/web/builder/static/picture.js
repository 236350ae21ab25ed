// The field for a creature's picture. The server shrinks the file, and the entry keeps the result.
import { loadShelf, onTheShelf, shelf } from "./library.js";
import { attempt, call, component, upload } from "./remote.js";

export const Picture = component({
  props: ["label", "value", "control"],
  emits: ["set"],
  methods: {
    /** @this {{$emit: (event: string, value: unknown) => void}} */
    choose() {
      attempt(async () => {
        await upload();
        this.$emit("set", await call("uploaded_picture"));
        loadShelf(shelf.system, true);
      });
    },
    onTheShelf,
    /** @this {{$emit: (event: string, value: unknown) => void}} @param {string} id */
    borrow(id) {
      attempt(async () => this.$emit("set", await call("kept_portrait", id)));
    },
  },
  template: `
    <div class="picture-field">
      <img v-if="value?.startsWith('data:image/')" :src="value" alt="">
      <button v-bind="control" type="button" @click="choose">{{ t("builder.picture.choose") }}</button>
      <Tool v-if="value" icon="delete_outline" :label="t('builder.remove', { name: label })" @click="$emit('set', '')" />
      <Adder v-if="!value" :label="t('builder.from_library')" :options="onTheShelf('picture')" @add="borrow" />
    </div>`,
});
