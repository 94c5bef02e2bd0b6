<script setup lang="ts">
import { computed, shallowRef } from "vue";
import type { Box, Picture } from "../protocol.js";
import { inPlot, rectOf } from "./geometry.js";

const { cloud } = defineProps<{ cloud: NonNullable<Picture["cloud"]> }>();
const area = defineModel<Box>();

/** A smaller box is a click, which clears the selection. */
const LEAST_SIDE = 4;
const drag = shallowRef<{ from: DOMPoint; to: DOMPoint }>();
const shown = computed((): Box | undefined => {
  if (!drag.value) return area.value;
  const { from, to } = drag.value;
  return {
    left: Math.min(from.x, to.x),
    top: Math.min(from.y, to.y),
    right: Math.max(from.x, to.x),
    bottom: Math.max(from.y, to.y),
  };
});

function start(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  drag.value = { from: inPlot(event), to: inPlot(event) };
}

function end(): void {
  const box = shown.value;
  if (drag.value) area.value = box && box.right - box.left > LEAST_SIDE ? box : undefined;
  drag.value = undefined;
}
</script>

<template>
  <g>
    <rect
      class="brush-area"
      :width="cloud.width"
      :height="cloud.height"
      @pointerdown="start"
      @pointermove="drag &&= { ...drag, to: inPlot($event) }"
      @pointerup="end"
      @pointercancel="drag = undefined"
    />
    <rect v-if="shown" class="brush" v-bind="rectOf(shown)" />
  </g>
</template>
