<script setup lang="ts">
// Shows the very page that is downloaded. That page escapes users' text, and its policy lets it load nothing.
import { onWatcherCleanup, ref, useTemplateRef, watchEffect } from "vue";

const { page } = defineProps<{ page: Blob }>();
const frame = useTemplateRef<HTMLIFrameElement>("frame");
defineExpose({ print: () => frame.value?.contentWindow?.print() });

const url = ref<string>();
watchEffect(() => {
  const made = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  url.value = made;
  onWatcherCleanup(() => URL.revokeObjectURL(made));
});

/** Left to itself, the browser would open a file that is dropped on the frame. */
function refuseDrops(): void {
  for (const type of ["dragover", "drop"])
    frame.value?.contentWindow?.addEventListener(type, (event) => event.preventDefault());
}
</script>

<template>
  <!-- A new frame for each page keeps the pages out of the browser's history. -->
  <iframe :key="url" ref="frame" class="card" :src="url" title="The report" @load="refuseDrops" />
</template>
