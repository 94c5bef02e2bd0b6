<script setup lang="ts">
import { formatShare, quoteAll, range } from "@chimap/table";
import { computed, ref } from "vue";
import TextInput from "../form/TextInput.vue";
import { withSavedNames } from "../project/references.js";
import { namesAmong, namesOf, withNames } from "../project/segment-names.js";
import type { Cluster, Offer } from "../protocol.js";
import { project, type } from "../store.js";
import SegmentAlternative from "./SegmentAlternative.vue";

const { offer, clusters, isNewSearch } = defineProps<{ offer: Offer; clusters: Cluster[]; isNewSearch: boolean }>();

const comparing = ref(false);
const nearby = range(5).map((i) => Math.max(2, clusters.length - 2) + i);
const given = computed(() => namesAmong(project.value, offer.name, clusters));
const unused = computed(() =>
  namesOf(project.value, offer.name).filter((name) => ![...given.value.values()].includes(name)),
);

function rename(cluster: number, text: string): void {
  const names = new Map(given.value);
  names.delete(cluster);
  // One name may be the start of another, and two segments cannot share one.
  if ([...names.values()].includes(text.trim())) return;
  if (text.trim()) names.set(cluster, text.trim());
  type(withNames(project.value, offer.name, clusters, names), `${offer.name} ${cluster}`);
}

/** It waits until the field is left, as saved segments are then put to every row again. */
function renameSaved(cluster: number): void {
  const names = clusters.map((one) => given.value.get(one.cluster) ?? one.name);
  if (!isNewSearch) type(withSavedNames(project.value, names), `${offer.name} ${cluster}`);
}
</script>

<template>
  <section class="card" aria-labelledby="segment-names">
    <h2 id="segment-names">The segments</h2>
    <small v-if="'name' in offer.options">Type over a name to give your own.</small>
    <div v-for="{ cluster, name, share } in clusters" :key="cluster" class="segment">
      <strong>{{ formatShare(share, 0) }}</strong>
      <TextInput
        v-if="'name' in offer.options"
        :value="given.get(cluster)"
        :placeholder="name"
        :aria-label="`Name of segment ${cluster}`"
        @typed="rename(cluster, $event)"
        @change="renameSaved(cluster)"
      />
      <span v-else>{{ name }}</span>
      <small v-if="given.has(cluster)">{{ name }}</small>
    </div>
    <p v-if="unused.length && !isNewSearch" role="status">
      Under these choices no segment holds the people whom you named {{ quoteAll(unused) }}.
    </p>
    <slot />
    <details class="fold" @toggle="comparing = ($event.target as HTMLDetailsElement).open">
      <summary>Compare other numbers of segments</summary>
      <div v-if="comparing" class="alternatives">
        <SegmentAlternative v-for="k in nearby" :key="k" :view="offer.name" :k :is-current="k === clusters.length" />
      </div>
    </details>
  </section>
</template>
