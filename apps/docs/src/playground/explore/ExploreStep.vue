<script setup lang="ts">
import { computed } from "vue";
import type { Menu } from "../protocol.js";
import { menu, outline, state } from "../store.js";
import FilterBar from "./FilterBar.vue";
import ViewPane from "./ViewPane.vue";
import { titleOf, viewsOf } from "./views.js";

const layout = computed(() => outline.value?.layout ?? "records");
const views = computed(() => viewsOf(menu.value as Menu, layout.value));
const current = computed(() => {
  const { main, others } = views.value;
  return [...main, ...others].find(({ name }) => name === state.view) ?? main[0];
});

function show(name: string): void {
  state.view = name || undefined;
  scrollTo(0, 0);
}
</script>

<template>
  <div class="explore">
    <nav class="views" aria-label="What to find out">
      <button
        v-for="offer in views.main"
        :key="offer.name"
        type="button"
        :aria-current="offer === current ? 'page' : undefined"
        @click="show(offer.name)"
      >
        {{ titleOf(offer, layout) }}
      </button>
      <select
        aria-label="More methods"
        :value="views.others.includes(current) ? current.name : ''"
        @change="show(($event.target as HTMLSelectElement).value)"
      >
        <option value="">More methods…</option>
        <option v-for="{ name, title } in views.others" :key="name" :value="name">{{ title }}</option>
      </select>
    </nav>
    <div class="view">
      <FilterBar v-if="layout === 'records'" />
      <ViewPane :key="current.name" :offer="current" :layout />
    </div>
  </div>
</template>
