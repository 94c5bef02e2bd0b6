// What a question says of the ends of its scale, as in "(0 = never, 10 = always)".
import { range } from "@chimap/table";
import { scaleOf, type Question } from "@chimap/viz/internal";
import { isNumbered, isScored, SCORE } from "./cite.js";
import type { Headed } from "./readable.js";

const IS = "(?:\\s*[:=;–-]\\s*|\\s+(?:is|being|means|est|signifie|ist|bedeutet|es|é|significa)\\s+|\\s+)";
const WORDS = '["“«„]?\\s?(\\p{L}[\\p{L} \'’/-]{1,45}?)\\s?["”»“]?';
const BETWEEN = "\\s*[,;/–-]?(?:\\s+(?:and|to|et|à|und|bis|y|e|a))?\\s*";
const ENDS = `(\\d\\d?)${IS}${WORDS}${BETWEEN}(\\d\\d?)${IS}${WORDS}`;
/** In brackets, or as the question's last clause. */
const LEGENDS = [
  new RegExp(`\\s*[([]\\s*${ENDS}\\.?\\s*[)\\]]`, "u"),
  new RegExp(`,?\\s+(?:where|with|où|wobei|donde|siendo|onde|sendo)\\s+${ENDS}(?=[.?]?$)`, "iu"),
];

/** A question of scores with its legend taken out of its title. The legend also knows the ends that nobody gave. */
export function withLegendApart(question: Question): Headed {
  const found = isScored(question) && LEGENDS.map((legend) => legend.exec(question.title)).find(Boolean);
  if (!found) return question;
  const [[from, low], [to, high]] = [found.slice(1, 3), found.slice(3, 5)].sort((a, b) => Number(a[0]) - Number(b[0]));
  const fits = scaleOf(question).steps.every((step) => Number(step) >= Number(from) && Number(step) <= Number(to));
  const title = question.title
    .replace(found[0], "")
    .replace(/\?[.?]$/, "?")
    .replace(/ (?:is|are)$/, "$&…");
  return fits && title ? { ...question, title, legend: { from, to, low, high } } : question;
}

const RANGE = /\b([01])\b\D+\b([4-9]|10)\b/;

/**
 * A scale of numbered words, with the middle that its form gave it. An end that the question names and nobody gave is
 * put back, and the one worded step between the ends belongs to neither side.
 */
export function withWholeScale(question: Question): Question {
  const [, from, to] = (RANGE.exec(question.title) ?? []).map(Number);
  if (!to || !isNumbered(question) || isScored(question)) return question;
  const { steps } = scaleOf(question);
  const labels = range(to - from + 1).map((i) => steps.find((step) => parseInt(step) === from + i) ?? String(from + i));
  const [anchor, ...others] = labels.slice(1, -1).filter((label) => !SCORE.test(label));
  const isAnchored = anchor !== undefined && !others.length && Math.abs(2 * parseInt(anchor) - from - to) <= 1;
  const hasEnds = steps.includes(labels[0]) && steps.includes(labels[labels.length - 1]);
  if ((hasEnds && !isAnchored) || !steps.every((step) => labels.includes(step))) return question;
  const low = isAnchored ? labels.indexOf(anchor) : Math.floor(labels.length / 2);
  const high = isAnchored ? labels.length - low - 1 : low;
  const items = question.items.map((item) => {
    const onScale = labels.map(
      (label) => item.answers.find((answer) => answer.label === label) ?? { label, share: 0, count: 0 },
    );
    const aside = item.answers.filter(({ label }) => !labels.includes(label));
    return { ...item, answers: [...onScale, ...aside], steps: labels.length, low, high };
  });
  return { ...question, items };
}
