<script setup lang="ts">
// One filter, for every view and for the report.
import { computed, ref, useTemplateRef, watch } from "vue";
import ChoiceOptions from "../form/ChoiceOptions.vue";
import { columnChoices } from "../form/choices.js";
import { withColumns, withCuts } from "../project/codebook.js";
import { withValue } from "../project/project.js";
import { answersIn } from "../project/references.js";
import type { Project } from "../protocol.js";
import { itemLabel, itemsOf } from "../questions/questions.js";
import { change, project, questionnaire } from "../store.js";
import { intend } from "./foresight.js";

const adder = useTemplateRef("adder");
const adding = ref(false);
const name = ref("");
const labels = ref<string[]>([]);
const keepsTicked = ref(true);
watch(name, () => (labels.value = []));

const conditions = computed(() => [project.value.where ?? []].flat().map(String));
/** A number is offered in round ranges, and a filter on it cuts it into them. */
const columns = computed(() =>
  (questionnaire.value?.columns ?? [])
    .map((one) => (one.spread && one.role !== "weight" ? { ...one, answers: one.spread.ranges } : one))
    .filter(({ answers, tick }) => answers.length > 1 || tick),
);
/** A tick-all question is chosen as a whole, by its first box, and its boxes are then its answers. */
const lists = computed(() =>
  itemsOf(columns.value).filter((item) => item.isGroup && item.columns.every(({ tick }) => tick)),
);
const list = computed(() => lists.value.find(({ key }) => key === name.value));
const choices = computed(() =>
  columnChoices(columns.value).flatMap((choice) => {
    const item = lists.value.find((one) => one.columns.some((box) => box.name === choice.name));
    if (!item) return choice;
    return item.key === choice.name ? { name: item.key, label: choice.group as string } : [];
  }),
);
const column = computed(() => columns.value.find((candidate) => candidate.name === name.value));

function inWords(condition: string): string {
  if (condition.endsWith("=*")) return `${condition.slice(0, -2)}: any`;
  const about = columns.value.findLast((candidate) => condition.startsWith(`${candidate.name}=`));
  if (!about) return condition;
  const list = condition.slice(about.name.length + 1);
  const answers = answersIn(
    list,
    about.answers.map(({ label }) => label),
  );
  return `${about.label}: ${answers?.join(" or ") ?? list}`;
}

function chosen(): string[] {
  if (!list.value) return [`${name.value}=${labels.value.join(",")}`];
  const boxes = list.value.columns.filter((box) => labels.value.includes(box.name));
  return boxes.map(({ name: box, tick, answers }) => {
    if (keepsTicked.value) return `${box}=${tick}`;
    // Those who were never asked did not leave the box empty.
    const others = answers.filter(({ label, meaning }) => label !== tick && meaning === "answer");
    return others.length ? `${box}=${others.map(({ label }) => label).join(",")}` : `${box}!=${tick}`;
  });
}

const filtered = computed(() => {
  if (!labels.value.length) return undefined;
  const { spread, role } = column.value ?? {};
  // With its role written down, a number that is cut does not come to shape the map.
  const cut = spread && withCuts(withColumns(project.value, [name.value], { role }), name.value, spread.cuts);
  return withValue(cut ?? project.value, "where", [...new Set([...conditions.value, ...chosen()])]);
});
intend(() => filtered.value);

function set(next?: Project): void {
  if (!next) return;
  change(next);
  close();
}

function close(): void {
  adding.value = false;
  name.value = "";
  labels.value = [];
  keepsTicked.value = true;
  adder.value?.focus();
}
</script>

<template>
  <div class="filter" role="group" aria-label="Filter">
    <div class="row">
      <span class="label">Who</span>
      <span v-if="!conditions.length" class="chip">Everyone</span>
      <button
        v-for="(condition, i) in conditions"
        :key="condition"
        type="button"
        class="chip on"
        :aria-label="`Remove the filter ${inWords(condition)}`"
        @click="set(withValue(project, 'where', conditions.toSpliced(i, 1)))"
      >
        {{ inWords(condition) }} ×
      </button>
      <button ref="adder" type="button" class="link" :aria-expanded="adding" @click="adding = !adding">
        Add a filter
      </button>
    </div>
    <div v-if="adding" class="card stack" @keydown.esc="close">
      <select v-model="name" aria-label="Question to filter by">
        <option value="">Choose a question…</option>
        <ChoiceOptions :choices />
      </select>
      <template v-if="list">
        <select v-model="keepsTicked" aria-label="Whom to keep">
          <option :value="true">Those who ticked each of these</option>
          <option :value="false">Those who ticked none of these</option>
        </select>
        <div class="row">
          <label v-for="box in list.columns" :key="box.name" class="tick">
            <input v-model="labels" type="checkbox" :value="box.name" /> {{ itemLabel(box, list) }}
          </label>
        </div>
      </template>
      <div v-else-if="column" class="row">
        <label v-for="{ label } in column.answers" :key="label" class="tick">
          <input v-model="labels" type="checkbox" :value="label" /> {{ label }}
        </label>
      </div>
      <div class="row">
        <button type="button" class="primary" :aria-disabled="!labels.length" @click="set(filtered)">
          Keep these people
        </button>
        <button type="button" @click="close">Close</button>
      </div>
    </div>
  </div>
</template>
