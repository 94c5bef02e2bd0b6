// What a question says of the ends of its scale, as in "(0 = never, 10 = always)".
import { scaleOf, type Question } from "@chimap/viz/internal";
import { isScored } from "./cite.js";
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
