<script setup lang="ts">
// The rows that gave each answer, or ticked each box, without weights: it shows the file, not a finding.
import { formatShare, sum } from "@chimap/table";
import { computed } from "vue";
import { answersOf, itemLabel, type Column, type Item } from "./questions.js";

const { item } = defineProps<{ item: Item }>();
const MOST_BARS = 6;

const totalOf = (answers: Column["answers"]): number => sum(answers.map(({ count }) => count));

const bars = computed(() => {
  if (item.columns[0].questionType === "multi-select")
    return item.columns.map((column) => {
      const ticks = column.answers.find(({ label }) => label === column.tick)?.count ?? 0;
      return { label: itemLabel(column), share: ticks / totalOf(column.answers) || 0, aside: false };
    });
  const answers = answersOf(item);
  return answers.map(({ label, count, meaning }) => ({
    label,
    share: count / totalOf(answers) || 0,
    aside: meaning !== "answer",
  }));
});
const longest = computed(() => Math.max(...bars.value.map(({ share }) => share)));
</script>

<template>
  <ul v-if="longest > 0" class="mini-chart" aria-label="Shares of rows, unweighted">
    <li v-for="{ label, share, aside } in bars.slice(0, MOST_BARS)" :key="label">
      <span :title="label">{{ label }}</span>
      <span><i :class="{ aside }" :style="{ width: `${(100 * share) / longest}%` }" /></span>
      <span>{{ formatShare(share, 0) }}</span>
    </li>
    <li v-if="bars.length > MOST_BARS">
      <span>{{ bars.length - MOST_BARS }} more</span>
    </li>
  </ul>
</template>
