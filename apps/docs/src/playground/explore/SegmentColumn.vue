<script setup lang="ts">
// Saves the segments as a column, which holds still while filters and other choices change.
import { computed } from "vue";
import { scoped, valueAt, withValue } from "../project/project.js";
import { change, outline, project, state } from "../store.js";

const { model, isStale } = defineProps<{ model: object; isStale: boolean }>();

const saved = computed(() => Object.entries(project.value.segmentColumns ?? {}).at(0));
const name = computed(() => {
  const isFree = (one: string): boolean => !outline.value?.columns.some((column) => column.name === one);
  return saved.value?.[0] ?? (isFree("Segment") ? "Segment" : "Saved segment");
});
const isSaved = computed(() => JSON.stringify(saved.value?.[1]) === JSON.stringify(model));
const isFilter = computed(() =>
  [project.value.where ?? []].flat().some((condition) => String(condition).startsWith(`${name.value}=`)),
);

function use(): void {
  if (isSaved.value) return compare();
  if (isStale) return;
  change(withValue(project.value, "segmentColumns", { [name.value]: model }));
}

function compare(): void {
  const key = scoped("toplines", "by");
  const others = [valueAt(project.value, key) ?? []].flat().filter((banner) => banner !== name.value);
  change(withValue(project.value, key, [name.value, ...others]));
  state.view = "toplines";
  scrollTo(0, 0);
}
</script>

<template>
  <p v-if="saved && isFilter" role="status">
    The filter keeps only some of your saved segments, so these are groups within those.
  </p>
  <div v-else class="row">
    <button type="button" :aria-disabled="isStale && !isSaved" @click="use">
      {{ isSaved ? "Compare them in the tables" : saved ? "Save these instead" : "Use as a banner or a filter" }}
    </button>
    <small role="status">
      <template v-if="isSaved">Saved. Choose “{{ name }}” in a filter, or wherever groups are compared.</template>
      <template v-else-if="saved">“{{ name }}” still holds the segments and names that you saved earlier.</template>
    </small>
  </div>
</template>
