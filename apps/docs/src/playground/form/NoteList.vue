<script setup lang="ts">
import type { Decision, Grade, Note } from "@chimap/table";
import { spoken, wordingOf } from "@chimap/table/internal";
import { computed, reactive } from "vue";
import { inFormWords } from "./labels.js";
import RemedyFields from "./RemedyFields.vue";

const { notes, view } = defineProps<{ notes: (Note | Decision)[]; view?: string }>();

const GRADES: Record<Grade, string> = { declared: "Declared", shown: "Shown by the data", suspected: "Only suspected" };
const opened = reactive(new Set<string>());
const items = computed(() =>
  [...new Map(notes.map((note) => [note.message, note])).values()].map((note) => {
    const { text, detail = "", advice = "" } = wordingOf(note);
    const evidence = "evidence" in note ? `${GRADES[note.evidence.grade]}: ${note.evidence.reason}` : "";
    const more = [spoken(detail, inFormWords), evidence, spoken(advice, inFormWords)].filter(Boolean);
    return { text: spoken(text, inFormWords), more, remedy: note.remedy ?? [], key: note.message };
  }),
);
</script>

<template>
  <ul class="notes">
    <li v-for="{ text, more, remedy, key } in items" :key>
      <details v-if="more.length" @toggle="opened.add(key)">
        <summary>{{ text }}</summary>
        <p v-for="sentence in more" :key="sentence">{{ sentence }}</p>
        <RemedyFields v-if="opened.has(key)" :remedy :view />
      </details>
      <p v-else>{{ text }}</p>
    </li>
  </ul>
</template>
