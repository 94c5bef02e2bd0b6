<script setup lang="ts">
const { accept } = defineProps<{ accept?: string }>();
const emit = defineEmits<{ choose: [file: File] }>();

function choose({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.files?.length) emit("choose", input.files[0]);
  // The same file can then be chosen again, after it has been mended.
  input.value = "";
}
</script>

<template>
  <label class="button">
    <input type="file" class="visually-hidden" :accept @change="choose" />
    <slot />
  </label>
</template>
