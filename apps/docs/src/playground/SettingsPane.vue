<script setup lang="ts">
import type { Layout } from "@chimap/plugin";
import { plural } from "@chimap/table";
import { computed, ref } from "vue";
import FormField from "./FormField.vue";
import { fits, groupsOf, type Field } from "./form.js";
import type { Session } from "./session.js";

const { session } = defineProps<{ session: Session }>();
const { state } = session;

const offers = computed(() => state.menu?.analyses.filter((offer) => fits(offer, state.layout ?? "records")) ?? []);
const groups = computed(() => groupsOf(session.fields.value));
const filledIn = (fields: Field[]): number => fields.filter(({ name }) => state.values[name] !== undefined).length;
const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;
/** On a phone the settings start folded, so that the map is in view. */
const unfolded = ref(false);
</script>

<template>
  <form class="settings" :class="{ unfolded }" aria-label="Settings" @submit.prevent>
    <div class="file">
      <div>
        <strong>{{ state.file?.name }}</strong>
        <small v-if="state.outline"
          >{{ plural(state.outline.rows, "row") }}, {{ plural(state.outline.columns.length, "column") }}</small
        >
      </div>
      <button type="button" class="button" @click="session.close">Change file</button>
    </div>
    <template v-if="state.offer">
      <div class="field">
        <label for="analysis">Analysis</label>
        <select
          id="analysis"
          :value="state.offer.name"
          @change="session.change({ offer: offers.find(({ name }) => name === valueOf($event)) })"
        >
          <option v-for="{ name, title } in offers" :key="name" :value="name">{{ title }}</option>
        </select>
        <small>{{ state.offer.description }}</small>
      </div>
      <button type="button" class="button unfold" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ unfolded ? "Hide" : "Show" }} the settings
      </button>
      <div class="options">
        <template v-for="[heading, fields] in groups" :key="heading">
          <details v-if="heading" class="group">
            <summary>
              {{ heading }} <span v-if="filledIn(fields)" class="badge">{{ filledIn(fields) }} set</span>
            </summary>
            <FormField v-for="field in fields" :key="field.name" :field :session />
          </details>
          <template v-else>
            <FormField v-for="field in fields" :key="field.name" :field :session />
            <div class="field">
              <label for="layout">The file holds</label>
              <select id="layout" :value="state.layout" @change="session.change({ layout: valueOf($event) as Layout })">
                <option value="records">One row for each person or case</option>
                <option value="crosstab">A table of counts</option>
              </select>
            </div>
            <h2>More options</h2>
          </template>
        </template>
        <button
          v-if="filledIn(session.fields.value)"
          type="button"
          class="button reset"
          @click="session.change({ values: {} })"
        >
          Reset the options
        </button>
      </div>
    </template>
  </form>
</template>
