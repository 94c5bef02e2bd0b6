import { listOf, range } from "@chimap/table";
import { beforeAnswer, groupBy, shortenName } from "@chimap/table/internal";
import type { ClusterProfile } from "../result.js";
import { clip } from "./topics.js";

/** The most characters in a name, which a terminal's table and a quotation then show whole. */
const LENGTH = 74;
const LABEL_LENGTH = 36;
const MOST_ANSWERS = 3;

/** By how much a category's share in the cluster passes its share overall. */
export function excess({ shareInGroup, shareOverall }: ClusterProfile): number {
  return (shareInGroup ?? 0) - (shareOverall ?? 0);
}

/** The over-represented answers, the clearest first. Rounding keeps the scale of the weights from deciding a tie. */
export function distinguishing(profiles: readonly ClusterProfile[]): ClusterProfile[] {
  const key = (profile: ClusterProfile): number => Math.round(1e9 * excess(profile));
  return profiles
    .filter((one) => key(one) > 0)
    .sort((a, b) => key(b) - key(a) || (answerKey(a) < answerKey(b) ? -1 : 1));
}

/** A distinct short name for each cluster, from the answers that set it apart. */
export function nameClusters(k: number, profiles: readonly ClusterProfile[]): string[] {
  const byCluster = groupBy(
    profiles.filter(({ role }) => role === "active"),
    ({ cluster }) => cluster - 1,
  );
  const own = range(k).map((c) => byCluster.get(c) ?? []);
  const parts = own.map(partsOf);
  const plain = parts.map(nameOf);
  const names = plain.map((name, c) => {
    const twins = range(k).filter((other) => other !== c && plain[other] === name);
    if (!twins.length) return name;
    const first = parts[c].slice(0, 1);
    const contrast = partsOf(
      against(
        own[c],
        twins.map((twin) => own[twin]),
      ),
    ).find((part) => spell([part]) !== spell(first));
    return squeeze(contrast ? [...first, contrast] : first) || name;
  });
  return names.map((name, c) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${c + 1})`));
}

/** An answer, and the variable that it answers. The columns of a ready crosstab have no topic. */
interface Part {
  topic: string;
  answer: string;
}

/** One for each variable that sets the cluster apart at least half as clearly as the clearest does. */
function partsOf(profiles: readonly ClusterProfile[]): Part[] {
  const answers = distinguishing(profiles);
  const clear = answers.filter((answer) => excess(answer) >= excess(answers[0]) / 2);
  return [...groupBy(clear, ({ variable }) => variable).values()].flatMap((own) => {
    const { topic } = own[0];
    const labels = own.map(({ label }) => clip(label ?? "no answer", LABEL_LENGTH));
    const either = labels.slice(0, 2).join(" or ");
    if (!topic) return labels.map((answer) => ({ topic, answer }));
    return [{ topic, answer: either.length <= LABEL_LENGTH ? either : labels[0] }];
  });
}

/** "housing: own; phone and car: yes". */
function spell(parts: readonly Part[]): string {
  return [...groupBy(parts, ({ answer }) => answer)]
    .map(([answer, own]) => {
      const topics = listOf(own.map(({ topic }) => topic).filter(Boolean));
      return topics ? `${beforeAnswer(topics)} ${answer}` : answer;
    })
    .join("; ");
}

/** The parts within a name's length. A long question loses its middle, and so never pushes its answer out. */
function squeeze(parts: readonly Part[]): string {
  if (spell(parts).length <= LENGTH) return spell(parts);
  const each = Math.floor((LENGTH + 2) / parts.length) - "; : ".length;
  return spell(
    parts.map((part) => {
      const answer = clip(part.answer, Math.ceil(each / 2));
      return { topic: shortenName(part.topic, each - answer.length), answer };
    }),
  );
}

function nameOf(parts: readonly Part[]): string {
  const last = range(MOST_ANSWERS).findLast((i) => spell(parts.slice(0, i + 1)).length <= LENGTH) ?? 0;
  return squeeze(parts.slice(0, last + 1)) || "near the average";
}

/** A profile whose baseline is not everyone, but the highest of some other clusters. */
function against(own: readonly ClusterProfile[], others: readonly ClusterProfile[][]): ClusterProfile[] {
  const alike = groupBy(others.flat(), answerKey);
  return own.map((profile) => ({
    ...profile,
    shareOverall: Math.max(...(alike.get(answerKey(profile)) ?? []).map(({ shareInGroup }) => shareInGroup ?? 0)),
  }));
}

function answerKey({ variable, label }: ClusterProfile): string {
  return JSON.stringify([variable, label]);
}
