<script setup lang="ts">
// The controls that a message names, right beside it.
import type { OptionRef } from "@chimap/table";
import { computed } from "vue";
import type { Menu } from "../protocol.js";
import { menu } from "../store.js";
import { fieldNamed } from "./fields.js";
import FormField from "./FormField.vue";

const { remedy, view } = defineProps<{ remedy: OptionRef[]; view?: string }>();
const fields = computed(() =>
  [...new Set(remedy.map(({ option }) => option))].flatMap((name) => fieldNamed(menu.value as Menu, name, view) ?? []),
);
</script>

<template>
  <div v-if="fields.length" class="fields">
    <FormField v-for="field in fields" :key="field.key" :field />
  </div>
</template>
