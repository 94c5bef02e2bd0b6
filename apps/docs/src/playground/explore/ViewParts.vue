<script setup lang="ts">
import { formatCount } from "@chimap/table";
import { computed, reactive } from "vue";
import ChartCard from "../charts/ChartCard.vue";
import type { View } from "../protocol.js";
import PlainTable from "./PlainTable.vue";

const { view, name } = defineProps<{ view: View; name: string }>();
const opened = reactive(new Set<string>());

/** A chart keeps its place, and its old picture, while the parts around it change. */
const keyed = computed(() =>
  view.parts.map((part, i) => ({ part, key: part.type === "chart" ? JSON.stringify([part.name, part.options]) : i })),
);
</script>

<template>
  <template v-for="{ part, key } in keyed" :key>
    <h2 v-if="part.type === 'heading'">{{ part.text }}</h2>
    <p v-else-if="part.type === 'text'">{{ part.text }}</p>
    <ul v-else-if="part.type === 'list'" class="plain-list">
      <li v-for="(item, i) in part.items" :key="i">{{ item }}</li>
    </ul>
    <PlainTable v-else-if="part.type === 'table'" :table="part" :label="part.head.join(', ')" />
    <ChartCard v-else-if="part.type === 'chart'" :view="name" :chart="part.name" :options="part.options" />
    <details v-else class="fold" @toggle="opened.add(part.name)">
      <summary>
        The table of {{ part.name }} <span class="badge">{{ formatCount(part.rows) }} rows</span>
      </summary>
      <template v-if="opened.has(part.name)">
        <PlainTable :table="part.table" :label="part.name" />
        <small v-if="part.rows > part.table.rows.length"
          >These are the first {{ part.table.rows.length }}. Excel gets them all.</small
        >
      </template>
    </details>
  </template>
</template>
