<script setup lang="ts">
// Cuts a column of numbers into ranges, which then serve as its answers.
import { quote } from "@chimap/table";
import { computed, ref, useId } from "vue";
import TextInput from "../form/TextInput.vue";
import { cutsOf, withColumns, withCuts } from "../project/codebook.js";
import { project, state, type } from "../store.js";
import type { Column } from "./questions.js";

const { column } = defineProps<{ column: Column }>();
const id = useId();
const isUnfinished = ref(false);
const shown = computed(() => cutsOf(project.value, column.name)?.replace(/,$/, "").replaceAll(",", ", "));

function typed(text: string): void {
  const cuts = text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map(Number);
  isUnfinished.value = !cuts.every((cut, i) => cut > (cuts[i - 1] ?? -Infinity));
  if (isUnfinished.value) return;
  // Ranges would otherwise shape the map, as a demographic should not.
  const kept =
    column.role === "demographic" ? withColumns(project.value, [column.name], { role: column.role }) : project.value;
  const cut = withCuts(kept, column.name, cuts);
  if (String(cut.where) !== String(kept.where))
    state.announcement = `The filter on ${quote(column.label)} is off, as it named the old ranges.`;
  type(cut, id);
}
</script>

<template>
  <div class="field">
    <label :for="id">Cut into ranges at</label>
    <TextInput
      :id
      :value="shown"
      :placeholder="column.spread && `such as ${column.spread.cuts.slice(0, 3).join(', ')}`"
      :aria-describedby="`${id}-help`"
      @typed="typed"
      @blur="isUnfinished = false"
    />
    <small :id="`${id}-help`" aria-live="polite">
      {{ isUnfinished ? "Type numbers, from the lowest to the highest." : "Each number starts a range." }}
    </small>
  </div>
</template>
