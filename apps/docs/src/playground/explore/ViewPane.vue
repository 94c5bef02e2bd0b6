<script setup lang="ts">
import type { Layout } from "@chimap/plugin";
import { computed } from "vue";
import { download } from "../downloads.js";
import FieldGroup from "../form/FieldGroup.vue";
import { fieldsOf, formOf } from "../form/fields.js";
import FormField from "../form/FormField.vue";
import JobState from "../form/JobState.vue";
import NoteList from "../form/NoteList.vue";
import { valueAt } from "../project/project.js";
import type { Menu, Offer } from "../protocol.js";
import { menu, project, work } from "../store.js";
import { useJob } from "../use-job.js";
import { foresee } from "./foresight.js";
import SegmentColumn from "./SegmentColumn.vue";
import SegmentPanel from "./SegmentPanel.vue";
import ViewParts from "./ViewParts.vue";
import { headingOf } from "./views.js";

const { offer, layout } = defineProps<{ offer: Offer; layout: Layout }>();

const form = computed(() => formOf(offer, layout));
/** A view with no axes has no use for the choices about maps. */
const charts = fieldsOf((menu.value as Menu).shared.charts).filter(
  ({ name }) => name === "keepSmallGroups" || (name !== "question" && "dims" in offer.options),
);
const wanted = computed(() =>
  form.value.main.filter(({ key, required }) => required && valueAt(project.value, key) === undefined),
);
const job = useJob("view", () => (work.value && !wanted.value.length ? [work.value, offer.name] : undefined));
foresee("view", job, (next) => [next, offer.name]);
/** What is on the screen is always that of the form as it stands, or is marked as on its way. */
const view = computed(() => (job.fault || job.cancelled || wanted.value.length ? undefined : job.value));
</script>

<template>
  <header class="heading">
    <div>
      <h1 tabindex="-1">{{ headingOf(offer, layout).title }}</h1>
      <p>{{ headingOf(offer, layout).about }}</p>
    </div>
  </header>
  <section class="card settings" aria-label="Choices">
    <div v-if="form.main.length" class="fields">
      <FormField v-for="field in form.main" :key="field.key" :field />
    </div>
    <FieldGroup
      heading="More choices"
      :fields="[...form.more, ...charts.filter(({ name }) => !(name in offer.options))]"
    />
  </section>
  <p v-if="wanted.length" class="card ask" role="status">
    Choose {{ wanted.map(({ label }) => `“${label}”`).join(" and ") }} to see this.
  </p>
  <JobState v-else :job :view="offer.name" />
  <p v-if="job.busy && !view" class="card waiting">Working it out…</p>

  <div v-if="view" class="result" :class="{ stale: job.busy }">
    <details v-if="view.accounting?.reasons.length" class="accounting">
      <summary>{{ view.accounting.text }}</summary>
      <NoteList :notes="view.accounting.reasons" :view="offer.name" />
    </details>
    <p v-else-if="view.accounting" class="accounting">{{ view.accounting.text }}</p>
    <p v-if="view.isNewSearch" class="card ask" role="status">
      This is a new search, under the present filter and choices. Your saved segments have not changed: they keep their
      names, in banners, filters and the data. The report holds only the saved ones.
    </p>
    <ul v-if="view.findings.length" class="card findings">
      <li v-for="finding in view.findings" :key="finding">{{ finding }}</li>
    </ul>
    <SegmentPanel v-if="offer.groups" :offer :clusters="view.clusters" :is-new-search="view.isNewSearch">
      <SegmentColumn v-if="view.segmentModel && layout === 'records'" :model="view.segmentModel" :is-stale="job.busy" />
    </SegmentPanel>
    <ViewParts :view :name="offer.name" />
    <details v-if="view.notes.length" class="fold">
      <summary>
        Notes on the data <span class="badge">{{ view.notes.length }}</span>
      </summary>
      <NoteList :notes="view.notes" :view="offer.name" />
    </details>
    <details v-if="view.methods.length" class="fold">
      <summary>Methods</summary>
      <p v-for="text in view.methods" :key="text">{{ text }}</p>
    </details>
    <div class="row">
      <button type="button" @click="download({ view: offer.name, extension: '.xlsx' })">
        Save these tables for Excel
      </button>
      <button type="button" @click="download({ view: offer.name, extension: '.html' })">
        Save this view as a page
      </button>
      <button type="button" @click="download({ view: offer.name, extension: '.json' })">Save as JSON</button>
    </div>
  </div>
</template>
