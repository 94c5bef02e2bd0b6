<script setup lang="ts">
import { formatShare, sum } from "@chimap/table";
import { computed } from "vue";
import { fieldsOf } from "../form/fields.js";
import FileButton from "../form/FileButton.vue";
import FormField from "../form/FormField.vue";
import JobState from "../form/JobState.vue";
import { asSmallFile } from "../form/small-file.js";
import ChoiceOptions from "../form/ChoiceOptions.vue";
import { columnChoices } from "../form/choices.js";
import TextInput from "../form/TextInput.vue";
import { areWholeTargets, unfiltered, withItem, withValue } from "../project/project.js";
import type { Menu } from "../protocol.js";
import { change, menu, project, questionnaire, type, work } from "../store.js";
import { useJob } from "../use-job.js";

type Shares = Record<string, number>;

const trim = fieldsOf((menu.value as Menu).shared.rules).filter(({ name }) => name === "trim");
const given = computed(() => project.value.targets as object | undefined);
const isWhole = computed(() => areWholeTargets(given.value));
const targets = computed(() => (isWhole.value ? [] : (Object.entries(given.value ?? {}) as [string, Shares][])));
const candidates = computed(
  () => questionnaire.value?.columns.filter(({ answers, holdsSegments }) => answers.length > 1 && !holdsSegments) ?? [],
);
const labelOf = (variable: string): string => candidates.value.find(({ name }) => name === variable)?.label ?? variable;
const totalOf = (shares: Shares): number => sum(Object.values(shares));
const isUnfinished = computed(() => targets.value.some(([, shares]) => Math.abs(totalOf(shares) - 1) > 0.005));
/** The whole sample is weighted before a filter chooses among it. */
const raked = useJob("view", () =>
  given.value && work.value ? [{ ...work.value, project: unfiltered(project.value) }, "weight"] : undefined,
);

/** They start as the file's own shares, in tenths of a percent that add up to 100. */
function add({ target }: Event): void {
  const select = target as HTMLSelectElement;
  const answers =
    candidates.value
      .find(({ name }) => name === select.value)
      ?.answers.filter(({ count, meaning }) => count && meaning !== "declined") ?? [];
  const counts = answers.map(({ count }) => count);
  const reached = (end: number): number => Math.round((1000 * sum(counts.slice(0, end))) / sum(counts));
  const shares = answers.map(({ label }, i) => [label, (reached(i + 1) - reached(i)) / 1000]);
  change(withItem(project.value, "targets", select.value, Object.fromEntries(shares)));
  select.value = "";
}

function setShare(variable: string, shares: Shares, label: string, text: string): void {
  const share = Number((parseFloat(text.replace(",", ".")) / 100 || 0).toPrecision(12));
  type(withItem(project.value, "targets", variable, { ...shares, [label]: share }), `${variable}=${label}`);
}

async function load(file: File): Promise<void> {
  change(withValue(project.value, "targets", await asSmallFile(file)));
}
</script>

<template>
  <div class="stack">
    <fieldset v-for="[variable, shares] in targets" :key="variable" class="targets">
      <legend class="label">{{ labelOf(variable) }}</legend>
      <label v-for="(share, label) in shares" :key="label">
        {{ label }}
        <TextInput
          inputmode="decimal"
          :value="String(Number((100 * share).toPrecision(6)))"
          @typed="setShare(variable, shares, label, $event)"
        />
        %
      </label>
      <div class="row">
        <small>In all, {{ formatShare(totalOf(shares)) }}</small>
        <button type="button" class="link" @click="change(withItem(project, 'targets', variable, undefined))">
          Remove
        </button>
      </div>
    </fieldset>
    <button v-if="isWhole" type="button" @click="change(withValue(project, 'targets', undefined))">
      Remove the file of targets
    </button>
    <select v-else aria-label="Add a target" @change="add">
      <option value="">Add a target…</option>
      <ChoiceOptions :choices="columnChoices(candidates)" />
    </select>
    <FileButton v-if="!given" @choose="load">Load a file of targets</FileButton>
    <template v-else>
      <FormField v-for="field in trim" :key="field.key" :field />
      <p v-if="raked.fault && isUnfinished" role="alert">Make each question’s shares add up to 100%.</p>
      <JobState v-else :job="raked" />
      <small v-if="!raked.fault" role="status">{{ raked.value?.findings.join(" ") }}</small>
    </template>
  </div>
</template>
