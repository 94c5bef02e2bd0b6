import type { RunContext, Source, Steps } from "@chimap/plugin";
import { isInputError } from "@chimap/table";
import { recordsOf } from "@chimap/viz/internal";
import { isAge } from "../findings/bands.js";
import { mainPoles } from "../findings/contrast.js";
import { gatherEvidence, type Comparisons } from "../findings/evidence.js";
import { likelyLinks } from "../findings/links.js";
import type { Average } from "../findings/medians.js";
import { isRegrouping } from "../findings/novelty.js";
import { sharesOf, type ShareRecord } from "../findings/shares.js";
import { themeOf } from "../findings/theme.js";
import type { Options } from "./options.js";
import { runSection, type Section } from "./section.js";

/** A section as it was run. */
export type Counted = Omit<Section, "chapter"> & { options: Options };

const MOST_DEMOGRAPHICS = 8;
/** Of a variable that splits the answers. More would leave each group too small to tell from the rest. */
const MOST_GROUPS = 16;

/**
 * Findings set one group against the rest, which the sections' own tables do not. So the section that counts the answers
 * counts them again: by the demographics and the opening question, unless it was given groups of its own, across the likeliest links, and
 * between the answers at the ends of the map.
 */
export function* compare(
  sections: readonly Counted[],
  source: Source,
  context: RunContext,
): Steps<Partial<Comparisons>> {
  const filters = source
    .notes()
    .flatMap(({ code, params }) => (code === "rows-filtered" ? String(params?.column) : []));
  const evidence = gatherEvidence(
    sections.map(({ result }) => result),
    { filters },
  );
  const section = sections.find(({ result }) => result === evidence.toplines);
  if (!section) return {};
  const { analysis, options } = section;
  function* countedBy(by: string[], narrowed: Options = {}): Steps<{ shares: ShareRecord[]; means: Average[] }> {
    const nothing = { shares: [], means: [] };
    if (!by.length) return nothing;
    // Findings read the p-values. At a level of 0 nothing is marked, which saves testing each pair of groups.
    const outcome = yield* runSection(analysis, source, { ...options, ...narrowed, by, alpha: 0 }, context);
    return isInputError(outcome)
      ? nothing
      : { shares: sharesOf(outcome.result), means: recordsOf<Average>(outcome.result, "means") };
  }

  const demographics = evidence.questions
    .filter(({ demographic, items }) => demographic && items.length === 1 && items[0].answers.length <= MOST_GROUPS)
    .filter(({ items }) => items[0].answers.length > 1)
    // People type their pronouns in many ways, so "she/her" would be set against a rest that holds "she/her/hers".
    .filter((question) => !isRegrouping(question, evidence.questions) && !/pronouns/i.test(question.title))
    .slice(0, MOST_DEMOGRAPHICS)
    .map(({ items }) => items[0].variable);
  const measured = sections
    .flatMap(({ result }) => recordsOf(result, "columns"))
    .filter(({ role, kind }) => role === "demographic" && kind === "number");
  const numbers = measured.map(({ name }) => String(name));
  const withBand = <Row extends ShareRecord | Average>(row: Row): Row => {
    const number = measured.find(({ name }) => name === row.by);
    return number ? { ...row, group: inSymbols(String(row.group), isAge(String(number.label ?? row.by))) } : row;
  };
  const links = likelyLinks(evidence).filter(({ by }) => by.item.answers.length <= MOST_GROUPS);
  const poles = mainPoles(evidence)
    .flat()
    .map(({ column }) => column)
    .filter(({ item }) => item.answers.length <= MOST_GROUPS);
  const names = (side: "by" | "column"): string[] => [
    ...new Set([...links.map((link) => link[side]), ...poles].map(({ item }) => item.variable)),
  ];
  const opening = themeOf(evidence.questions)?.opening?.items[0].variable ?? [];
  const split = options.by ? undefined : yield* countedBy([...demographics, ...numbers].concat(opening));
  return {
    filters,
    groups: split?.shares.map(withBand),
    means: split?.means.filter(({ variable }) => !evidence.columns.has(variable)).map(withBand),
    links: (yield* countedBy(names("by"), { vars: names("column"), drop: undefined })).shares,
  };
}

/** A band's label, such as "31 to under 45", in signs that every language reads. An age counts whole years: "31–44". */
function inSymbols(band: string, isOfAges: boolean): string {
  return band
    .replace(/ to under (\d+)$/, (words, end: string) => (isOfAges ? ` to ${Number(end) - 1}` : words))
    .replace(/^(.*) or more$/, "≥$1")
    .replace(" to ", "–")
    .replace("under ", "<");
}
