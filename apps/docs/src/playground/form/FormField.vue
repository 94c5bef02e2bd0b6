<script setup lang="ts">
import { computed, useId } from "vue";
import { valueAt, withValue } from "../project/project.js";
import type { Project } from "../protocol.js";
import { change, columns, project, type } from "../store.js";
import ColumnPicker from "./ColumnPicker.vue";
import type { Field } from "./fields.js";
import { picksColumns } from "./labels.js";
import { asSmallFile } from "./small-file.js";
import TextInput from "./TextInput.vue";

const { field } = defineProps<{ field: Field }>();
const id = useId();

const value = computed(() => valueAt(project.value, field.key));
const items = computed(() => [value.value ?? []].flat().map(String));
const fallback = computed(() => ("default" in field.declaration ? field.declaration.default : undefined));
const choices = computed(() => {
  const { declaration } = field;
  if (declaration.type !== "choice") return picksColumns(declaration) ? columns.value : undefined;
  return declaration.choices.filter((name) => name !== fallback.value).map((name) => ({ name, label: name }));
});
const emptyChoice = computed(() => {
  if (field.required) return "Choose…";
  return fallback.value ?? (field.declaration.type === "choice" || field.name === "weight" ? "Automatic" : "None");
});

function changed(given: unknown): Project {
  const next = withValue(project.value, field.key, given);
  // Emptying a field also removes the bare option that it was showing.
  return field.key in next ? next : withValue(next, field.name, undefined);
}
const set = (given: unknown): void => change(changed(given));
const element = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

function typed(text: string): void {
  const lines = text.split("\n").filter((line) => line.trim());
  const isNumber = ["integer", "number"].includes(field.declaration.type) && Number.isFinite(Number(text));
  if (field.declaration.type === "assignments") type(changed(lines), field.key);
  else type(changed(isNumber && lines.length ? Number(text) : text.trim()), field.key);
}

async function choose(event: Event): Promise<void> {
  const file = element(event).files?.[0];
  if (file) set(await asSmallFile(file));
  element(event).value = "";
}
</script>

<template>
  <div class="field">
    <label v-if="field.declaration.type === 'boolean'" class="tick">
      <input
        type="checkbox"
        :checked="value === !fallback"
        :aria-describedby="`${id}-help`"
        @change="set(element($event).checked ? !fallback : undefined)"
      />
      {{ field.label }}
    </label>
    <ColumnPicker
      v-else-if="field.declaration.type === 'columns' && choices"
      :chosen="items"
      :label="field.label"
      @choose="set"
    />
    <template v-else>
      <label :for="id">{{ field.label }}</label>
      <select
        v-if="choices"
        :id
        :value="value === fallback ? '' : (value ?? '')"
        :aria-describedby="`${id}-help`"
        @change="set(element($event).value)"
      >
        <option value="">{{ emptyChoice }}</option>
        <option v-for="{ name, label } in choices" :key="name" :value="name">{{ label }}</option>
      </select>
      <div v-else-if="field.declaration.type === 'file'" class="row">
        <input :id type="file" :aria-describedby="`${id}-help`" @change="choose" />
        <button v-if="value" type="button" @click="set(undefined)">
          Remove {{ (value as { name?: string }).name }}
        </button>
      </div>
      <TextInput
        v-else-if="field.declaration.type === 'assignments'"
        :id
        :lines="2"
        :placeholder="`${field.declaration.placeholder ?? 'NAME=VALUE'}, one on each line`"
        :value="items.join('\n')"
        :aria-describedby="`${id}-help`"
        @typed="typed"
      />
      <TextInput
        v-else
        :id
        :placeholder="fallback"
        :value="items.join(', ')"
        :aria-describedby="`${id}-help`"
        @typed="typed"
      />
    </template>
    <small :id="`${id}-help`">{{ field.help }}</small>
  </div>
</template>
