<script setup lang="ts">
// Reports each keystroke. While it has the focus it keeps what was typed, though the value that it makes may be tidier.
import { ref, watch } from "vue";

const { value = "", lines } = defineProps<{ value?: string; lines?: number }>();
const emit = defineEmits<{ typed: [text: string] }>();

const draft = ref(value);
const focused = ref(false);
watch([() => value, focused], () => focused.value || (draft.value = value));
</script>

<template>
  <component
    :is="lines ? 'textarea' : 'input'"
    :type="lines ? undefined : 'text'"
    :rows="lines"
    :value="draft"
    autocomplete="off"
    @focus="focused = true"
    @blur="focused = false"
    @input="emit('typed', (draft = ($event.target as HTMLInputElement).value))"
  />
</template>
