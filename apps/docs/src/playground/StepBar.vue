<script setup lang="ts">
import { computed } from "vue";
import { history, outline, state, STEPS, type Step } from "./store.js";

const { canUndo, canRedo } = history;
/** Open questions about the file come first. */
const isSettled = computed(() => outline.value !== undefined && !outline.value.questions.length);
const isOpen = (step: Step): boolean => step === "Data" || isSettled.value;
</script>

<template>
  <div class="step-bar">
    <nav aria-label="Steps">
      <button
        v-for="(step, i) in STEPS"
        :key="step"
        type="button"
        :aria-current="step === state.step ? 'step' : undefined"
        :aria-disabled="!isOpen(step)"
        @click="isOpen(step) && (state.step = step)"
      >
        <span class="number" aria-hidden="true">{{ i + 1 }}</span>{{ step }}
      </button>
    </nav>
    <span class="file-name">{{ state.file?.name }}</span>
    <div class="row">
      <button type="button" :aria-disabled="!canUndo" aria-label="Undo" title="Undo (Ctrl+Z)" @click="history.undo()">
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M6 2 2 6l4 4M2 6h7.5a4 4 0 0 1 0 8H7" /></svg>
      </button>
      <button
        type="button"
        :aria-disabled="!canRedo"
        aria-label="Redo"
        title="Redo (Ctrl+Shift+Z)"
        @click="history.redo()"
      >
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="m10 2 4 4-4 4m4-4H6.5a4 4 0 0 0 0 8H9" /></svg>
      </button>
    </div>
  </div>
</template>
