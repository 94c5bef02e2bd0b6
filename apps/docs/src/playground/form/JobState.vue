<script setup lang="ts">
// Says why a job has no answer: a question to settle, a fault with the controls that mend it, or a cancellation.
import { inWords } from "@chimap/table/internal";
import type { Fault } from "../protocol.js";
import { inFormWords } from "./labels.js";
import QuestionCard from "./QuestionCard.vue";
import RemedyFields from "./RemedyFields.vue";

const { job, view } = defineProps<{ job: { fault?: Fault; cancelled?: boolean; retry?(): void }; view?: string }>();
</script>

<template>
  <div v-if="job.cancelled" class="card row" role="status">
    Cancelled. <button type="button" @click="job.retry?.()">Run it again</button>
  </div>
  <template v-else-if="job.fault?.questions">
    <QuestionCard v-for="question in job.fault.questions" :key="question.message" :question />
  </template>
  <div v-else-if="job.fault" class="card fault">
    <p role="alert">{{ inWords(job.fault, inFormWords) }}</p>
    <RemedyFields :remedy="job.fault.remedy ?? []" :view />
  </div>
</template>
