<script setup lang="ts">
// An open question about the file, with its answers as buttons.
import { withAnswer } from "@chimap/session/internal";
import type { Answer, Question } from "@chimap/table";
import { spoken } from "@chimap/table/internal";
import { useId } from "vue";
import { focusHeading } from "../focus.js";
import type { Menu } from "../protocol.js";
import { change, menu, project } from "../store.js";
import { allOptions } from "./fields.js";
import { inFormWords } from "./labels.js";

const { question } = defineProps<{ question: Question }>();
const id = useId();

function settle(answer: Answer): void {
  change(withAnswer(project.value, answer, allOptions(menu.value as Menu)));
  focusHeading();
}
</script>

<template>
  <section class="card ask" :aria-labelledby="id">
    <h2 :id>{{ spoken(question.wording.text, inFormWords) }}</h2>
    <p>{{ spoken(question.wording.detail ?? "The numbers depend on it, so it is for you to say.", inFormWords) }}</p>
    <div class="row">
      <template v-for="answer in question.choices" :key="answer.label">
        <button v-if="answer.options.length" type="button" class="primary" @click="settle(answer)">
          {{ answer.label }}
        </button>
        <small v-else>{{ answer.label }} (change the file, and open it again)</small>
      </template>
    </div>
  </section>
</template>
