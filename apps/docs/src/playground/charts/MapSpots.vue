<script setup lang="ts">
// Lies over a map, and makes its points open and its names move.
import { ref, shallowRef, useTemplateRef, watch } from "vue";
import { withItem } from "../project/project.js";
import type { Spot } from "../protocol.js";
import { change, project } from "../store.js";
import { inPlot, rectOf } from "./geometry.js";

const { spots } = defineProps<{ spots: Spot[] }>();
const chosen = defineModel<Spot>();

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEP = 8;
/** A shorter drag is a click. */
const LEAST_DRAG = 4;

const group = useTemplateRef("group");
/** The map is one stop for the Tab key. */
const current = ref(0);
const keyOf = ({ owner, label }: Spot): string => `${owner}=${label}`;

/** A name that is on its way. It shows there until the map has been drawn again. */
const moving = shallowRef<{ spot: Spot; dx: number; dy: number }>();
let grip: DOMPoint | undefined;
watch(
  () => spots,
  () => grip || (moving.value = undefined),
);

function place(spot: Spot, dx: number, dy: number): void {
  if (!spot.box) return;
  const { left, top, right, bottom } = spot.box;
  const offset = [(left + right) / 2 + dx - spot.x, (top + bottom) / 2 + dy - spot.y].map(Math.round);
  moving.value = { spot, dx, dy };
  change(withItem(project.value, "labelPlaces", keyOf(spot), offset));
}

function start(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  grip = inPlot(event);
}

function drag(event: PointerEvent, spot: Spot): void {
  if (grip) moving.value = { spot, dx: inPlot(event).x - grip.x, dy: inPlot(event).y - grip.y };
}

function drop(spot: Spot): void {
  const { dx = 0, dy = 0 } = (grip && moving.value) ?? {};
  grip = moving.value = undefined;
  if (Math.hypot(dx, dy) < LEAST_DRAG) toggle(spot);
  else place(spot, dx, dy);
}

const isChosen = (spot: Spot): boolean => chosen.value !== undefined && keyOf(chosen.value) === keyOf(spot);

function toggle(spot: Spot): void {
  chosen.value = isChosen(spot) ? undefined : spot;
}

function press(event: KeyboardEvent, spot: Spot, at: number): void {
  const [across, down] = ARROWS[event.key] ?? [0, 0];
  const { dx = 0, dy = 0 } = moving.value?.spot === spot ? moving.value : {};
  if (event.key === "Enter" || event.key === " ") toggle(spot);
  else if (!across && !down) return;
  else if (event.shiftKey) place(spot, dx + KEY_STEP * across, dy + KEY_STEP * down);
  else (group.value?.children[(at + across + down + spots.length) % spots.length] as SVGElement).focus();
  event.preventDefault();
}
</script>

<template>
  <g ref="group">
    <g
      v-for="(spot, i) in spots"
      :key="keyOf(spot)"
      class="spot"
      role="button"
      :tabindex="i === Math.min(current, spots.length - 1) ? 0 : -1"
      :aria-label="`${spot.variable}: ${spot.label}`"
      :aria-pressed="isChosen(spot)"
      @focus="current = i"
      @keydown="press($event, spot, i)"
    >
      <title>{{ spot.variable }}: {{ spot.label }}</title>
      <circle :cx="spot.x" :cy="spot.y" r="8" @click="toggle(spot)" />
      <rect
        v-if="spot.box"
        v-bind="rectOf(spot.box)"
        @pointerdown="start"
        @pointermove="drag($event, spot)"
        @pointerup="drop(spot)"
      />
    </g>
    <rect
      v-if="moving?.spot.box"
      class="brush"
      v-bind="rectOf(moving.spot.box)"
      :transform="`translate(${moving.dx} ${moving.dy})`"
    />
  </g>
</template>
