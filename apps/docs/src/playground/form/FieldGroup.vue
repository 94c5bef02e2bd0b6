<script setup lang="ts">
import { computed, ref } from "vue";
import { valueAt } from "../project/project.js";
import { project } from "../store.js";
import type { Field } from "./fields.js";
import FormField from "./FormField.vue";

const { heading, fields } = defineProps<{ heading: string; fields: Field[] }>();
const open = ref(false);
const setCount = computed(() => fields.filter(({ key }) => valueAt(project.value, key) !== undefined).length);
</script>

<template>
  <details v-if="fields.length" class="fold" @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>
      {{ heading }} <span v-if="setCount" class="badge">{{ setCount }} set</span>
    </summary>
    <div v-if="open" class="fields">
      <FormField v-for="field in fields" :key="field.key" :field />
    </div>
  </details>
</template>
