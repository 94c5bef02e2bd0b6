<script setup lang="ts">
import { formatCount, quoteAll } from "@chimap/table";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { valueOf } from "../form/events.js";
import TextInput from "../form/TextInput.vue";
import { mergedInto, withColumns, withRelabelled } from "../project/codebook.js";
import { withAnswersFollowed, withoutShareFor } from "../project/references.js";
import type { Project, Tally } from "../protocol.js";
import { change, project } from "../store.js";
import { answersOf, type Item } from "./questions.js";

const { item } = defineProps<{ item: Item }>();
const list = useTemplateRef("list");

const MEANINGS = { answer: "An answer", unsure: "Don’t know", declined: "No answer" };
const names = computed(() => item.columns.map(({ name }) => name));
/** A move shows at once, so that a second can follow before the worker has answered. */
const answers = ref(answersOf(item));
watch(
  () => item,
  () => (answers.value = answersOf(item)),
);
const labels = computed(() => answers.value.map(({ label }) => label));

function setMeaning(changed: string, meaning: string): void {
  answers.value = answers.value.map((answer) =>
    answer.label === changed ? ({ ...answer, meaning } as Tally) : answer,
  );
  const next = withColumns(project.value, names.value, meanings());
  const emptied = meaning === "declined" ? names.value : [];
  change(emptied.reduce((left, name) => withoutShareFor(left, name, changed), next));
}

/** An answer that is about to join another takes that one's meaning. */
function meanings(joining?: string): Record<string, string[]> {
  const meant = (wanted: string): string[] =>
    answers.value.filter(({ label, meaning }) => meaning === wanted && label !== joining).map(({ label }) => label);
  return { declined: meant("declined"), unsure: meant("unsure") };
}

function reorder(order: typeof answers.value): void {
  answers.value = order;
  change(withColumns(project.value, names.value, { order: labels.value }));
}

async function move(from: number, to: number, { currentTarget }: Event): Promise<void> {
  if (!(to in answers.value)) return;
  reorder(answers.value.toSpliced(from, 1).toSpliced(to, 0, answers.value[from]));
  await nextTick();
  // Moving an element takes the focus from it.
  (currentTarget as HTMLElement).focus();
}

/** It waits until the field is left, as half a label may be the whole of another, and would merge with it. */
function rename(from: string, text: string): void {
  const to = text.trim();
  if (!to || to === from) return;
  if (labels.value.includes(to)) return merge(from, to);
  change(relabelled(fixed(), from, to));
  answers.value = answers.value.map((answer) => (answer.label === from ? { ...answer, label: to } : answer));
}

/** The project with the meanings and any scale written down, since they may have been recognised from the old words. */
function fixed(joining?: string): Project {
  const { scale } = item.columns[0];
  return withColumns(project.value, names.value, {
    ...(scale && { order: labels.value, scale }),
    ...meanings(joining),
  });
}

function relabelled(before: Project, from: string, to: string): Project {
  const after = withRelabelled(before, names.value, from, to);
  return withAnswersFollowed(after, names.value, labels.value, (label) => [label === from ? to : label]);
}

const sourcesOf = (label: string): string[] => mergedInto(project.value, item.key, label);

function merge(from: string, to: string): void {
  const merged = relabelled(fixed(from), from, to);
  // One range's label would be untrue of both.
  const both = labels.value.filter((label) => label === from || label === to).join(" / ");
  change(item.columns[0].scale === "range" ? relabelled(merged, to, both) : merged);
  answers.value = answers.value.filter(({ label }) => label !== from);
  list.value?.focus();
}
</script>

<template>
  <ol ref="list" class="answers" tabindex="-1" aria-label="Answers, in order">
    <li v-for="({ label, count, meaning, holds }, i) in answers" :key="sourcesOf(label)[0] ?? label">
      <span class="answer">
        <TextInput :value="label" :aria-label="`Label of ${label}`" @change="rename(label, valueOf($event))" />
        <small>{{ formatCount(count) }}</small>
        <small v-if="holds?.length" class="sources">Holds {{ quoteAll(holds) }}</small>
      </span>
      <button type="button" :aria-label="`Move ${label} up`" :aria-disabled="i === 0" @click="move(i, i - 1, $event)">
        ↑
      </button>
      <button
        type="button"
        :aria-label="`Move ${label} down`"
        :aria-disabled="i === answers.length - 1"
        @click="move(i, i + 1, $event)"
      >
        ↓
      </button>
      <select :aria-label="`${label} counts as`" :value="meaning" @change="setMeaning(label, valueOf($event))">
        <option v-for="(text, value) in MEANINGS" :key="value" :value>{{ text }}</option>
      </select>
      <select :aria-label="`Merge ${label} into`" value="" @change="merge(label, valueOf($event))">
        <option value="">Merge into…</option>
        <option v-for="other in labels.toSpliced(i, 1)" :key="other" :value="other">{{ other }}</option>
      </select>
    </li>
  </ol>
  <div class="row">
    <button type="button" @click="reorder(answers.toReversed())">Reverse the order</button>
    <small v-if="!item.columns[0].scale">Maps draw a line through answers that you have put in order.</small>
  </div>
  <small v-if="answers.some(({ meaning }) => meaning === 'declined')">
    “No answer” stays out of maps, tests and segments. Tables of percentages still show it.
  </small>
</template>
