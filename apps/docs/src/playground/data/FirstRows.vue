<script setup lang="ts">
import PlainTable from "../explore/PlainTable.vue";
import type { Outline } from "../protocol.js";

const { outline } = defineProps<{ outline: Outline }>();
</script>

<template>
  <section class="card first-rows" aria-labelledby="first-rows">
    <h2 id="first-rows">The first rows</h2>
    <PlainTable :table="outline.firstRows" label="The first rows of the file" />
  </section>
</template>
