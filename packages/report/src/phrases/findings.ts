import { formatCount } from "@chimap/table";
import { phrases } from "@chimap/table/language";

/** `asked` is false where the columns are variables, such as "housing", and not questions. */
type Asked = { asked: boolean };
type Groups = { group: string; others: string; more: boolean; wide: boolean };
type Compared = Groups & { answers: string };
type Shares = { share: string; otherShare: string };

function verb({ asked }: Asked): string {
  return asked ? "answer" : "have";
}

/** In English alone, where a question's own words can follow "to". */
export function likelierTo(p: Shares & Groups, infinitive: string): string {
  return `${p.group} are ${p.wide ? "far " : ""}${p.more ? "more" : "less"} likely than ${p.others} to ${infinitive}: ${p.share} against ${p.otherShare}`;
}

export const citeWords = phrases("cite", {
  forItem: (p: { answers: string; item: string }) => `${p.answers} for ${p.item}`,
  placed: (p: { item: string; place: string }) => `${p.item} in place ${p.place}`,
  unticked: (p: { item: string }) => `Without ${p.item}`,
  toQuestion: (p: { answers: string; question: string }) => `${p.answers} to ${p.question}`,
  toThis: (p: { answers: string }) => `${p.answers} to this question`,
  named: (p: { name: string; label: string }) => `${p.name}: ${p.label}`,
  yesOrNo: (p: { yes: boolean }) => (p.yes ? "Yes" : "No"),
  run: (p: { from: string; to: string }) => `${p.from} to ${p.to}`,
  orMore: (p: { band: string }) => `${p.band} or more`,
  meaning: (p: { score: string; meaning: string }) => `${p.score} is ${p.meaning}`,
  outOf: (p: { answers: string; to: string }) => `${p.answers} out of ${p.to}`,
  onScale: (p: { answers: string; from: string; to: string }) => `${p.answers} (on a scale of ${p.from} to ${p.to})`,
});

/** Each is the plural subject of a sentence. */
export const groupWords = phrases("group", {
  women: "women",
  men: "men",
  aged: (p: { bands: string }) => `those aged ${p.bands}`,
  between: (p: { from: string; to: string }) => `those aged ${p.from}–${p.to}`,
  atLeast: (p: { age: string }) => `those aged ${p.age} or over`,
  having: (p: { answers: string; name: string }) => `those whose ${p.name} is ${p.answers}`,
  from: (p: { places: string }) => `those from ${p.places}`,
  beyond: (p: { under: boolean; age: string }) => `those ${p.under ? "under" : "over"} ${p.age}`,
  earning: (p: { groups: string }) => `those in the income group ${p.groups}`,
  named: (p: { groups: string; several: boolean }) => `those in the ${p.several ? "groups" : "group"} ${p.groups}`,
  answering: (p: { answers: string }) => `those who answer ${p.answers}`,
  rest: "the rest",
});

export const findingWords = phrases("finding", {
  underQuestion: (p: Asked & { question: string; statement: string; bases: string }) =>
    `${p.asked ? "Asked" : "For"} ${p.question}, ${p.statement}; ${p.bases}.`,
  alone: (p: { statement: string; bases: string }) => `${p.statement}; ${p.bases}.`,
  bases: (p: { base: number; otherBase: number; same: boolean }) =>
    p.same ? `base: ${formatCount(p.base)}` : `bases: ${formatCount(p.base)} and ${formatCount(p.otherBase)}`,
  leads: (p: Shares & { answers: string; against: string; wide: boolean }) =>
    `${p.answers} comes first (${p.share}), ${p.wide ? "far ahead of" : "followed by"} ${p.against} (${p.otherShare})`,
  commonest: (p: Asked & Shares & { answers: string; against: string }) =>
    `the ${p.asked ? "most common answers" : "largest groups"} are ${p.answers} (${p.share}) and ${p.against} (${p.otherShare})`,
  sides: (p: Asked & Shares & { answers: string; against: string }) =>
    p.asked
      ? `${p.share} answer ${p.answers}, while ${p.otherShare} answer ${p.against}`
      : `the split is ${p.share} ${p.answers} to ${p.otherShare} ${p.against}`,
  even: (p: Shares & { answers: string; against: string }) =>
    `people are evenly split between ${p.answers} (${p.share}) and ${p.against} (${p.otherShare})`,
  only: (p: { share: string; answers: string }) => `${p.share} answer ${p.answers}`,
  crossed: (p: { name: string; by: string }) => `${p.name} by ${p.by}`,
  yesOrNos: (p: { count: number }) => `${p.count} yes-or-no questions side by side`,
  ratings: (p: { count: number }) => `${p.count} ratings side by side`,
  also: (p: { statement: string; share: string; answers: string }) => `${p.statement}; ${p.share} answer ${p.answers}`,
  tiedWith: (p: { name: string; count: number }) => `${p.name} and ${p.count} others`,
  ranked: (p: Shares & { item: string; otherItem: string }) =>
    `${p.item} is ranked first most often (${p.share}), followed by ${p.otherItem} (${p.otherShare})`,
  promoters: (p: Shares & { score: string }) =>
    `${p.share} are promoters (9 or 10 out of 10) and ${p.otherShare} detractors (0 to 6), for a Net Promoter Score of ${p.score}`,
  doing: (p: Shares & { does: string; otherDoes: string }) =>
    `${p.share} ${p.does}, while ${p.otherShare} ${p.otherDoes}`,
  scored: (p: Shares & { mean: string; from: string; to: string; answers: string; against: string }) =>
    `the average is ${p.mean} on a scale of ${p.from} to ${p.to}: ${p.share} give ${p.answers}, while ${p.otherShare} give ${p.against}`,
  measure: (p: { answers: string }) => `the share who answer ${p.answers}`,
  range: (p: Shares & { measure: string; item: string; otherItem: string }) =>
    `${p.measure} is highest for ${p.item} (${p.share}) and lowest for ${p.otherItem} (${p.otherShare})`,
  level: (p: Shares & { measure: string; same: boolean }) =>
    `${p.measure} is much the same for each, ${p.same ? `at ${p.share}` : `from ${p.otherShare} to ${p.share}`}`,
  besides: (p: { statement: string; share: string; answers: string }) => `${p.statement} and ${p.share} ${p.answers}`,
  besidesOthers: (p: { statement: string; share: string }) => `${p.statement} and ${p.share} something else`,
  ofRaters: (p: { statement: string }) => `among those who gave a rating, ${p.statement}`,
  compared: (p: Shares & Compared) => likelierTo(p, `answer ${p.answers}`),
  commoner: (p: Shares & Compared) =>
    `the share of ${p.answers} is ${p.wide ? "far " : ""}${p.more ? "higher" : "lower"} among ${p.group} than among ${p.others}: ${p.share} against ${p.otherShare}`,
  contrast: (
    p: Shares & { answers: string; along: string; otherAnswers: string; otherAlong: string; boxes: boolean },
  ) =>
    p.boxes
      ? `the ${p.share} who choose ${p.answers} are more likely than others to add ${p.along}, while the ${p.otherShare} who choose ${p.otherAnswers} are more likely to add ${p.otherAlong}`
      : `the ${p.share} who answer ${p.answers} are more likely than others to answer ${p.along}, while the ${p.otherShare} who answer ${p.otherAnswers} lean to ${p.otherAlong}`,
  segments: (p: Asked & { count: number; size: string; share: string; answers: string; overall: string }) =>
    `the sample falls into ${p.count} segments; in the most distinctive (${p.size} of it), ${p.share} ${verb(p)} ${p.answers}, against ${p.overall} overall`,
  prediction: (p: Shares & { useful: boolean; answers: string }) =>
    `the other answers ${p.useful ? "help" : "do little"} to predict ${p.answers}: on new cases the model is right ${p.share} of the time, against ${p.otherShare} for always guessing the commoner answer`,
  ranking: (p: { answers: string; share: string }) =>
    `the other answers help to tell who is likelier to give ${p.answers}: of two new cases, one with it and one without, the model picks the right one ${p.share} of the time, against half for a guess`,
  nothing: "No difference between groups, and no link between questions, is clearly more than chance would give.",
  noLink: "No link between questions is clearly more than chance would give.",
  tooFew: "The sample is too small to compare groups.",
});

/** `stance` is "agree", "disagree", "satisfied" or "dissatisfied". */
type Held = { stance: string };

function isAgreement({ stance }: Held): boolean {
  return stance.endsWith("agree");
}

export const stanceWords = phrases("stance", {
  held: (p: Held) => (isAgreement(p) ? p.stance : `are ${p.stance}`),
  measure: (p: Held) => (isAgreement(p) ? `${p.stance}ment` : p.stance.replace("satisfied", "satisfaction")),
  holders: (p: { agree: boolean; statement: string }) =>
    `those who ${p.agree ? "agree" : "disagree"} with ${p.statement}`,
  compared: (p: Shares & Groups & Held & { named: boolean; item: string }) =>
    likelierTo(p, `${isAgreement(p) ? "" : "be "}${p.stance}${p.named ? ` with ${p.item}` : ""}`),
});

export const tableWords = phrases("table", {
  commonest: (p: Shares & { column: string; otherColumn: string }) =>
    `${p.column} is the commonest, with ${p.share} of the total, against ${p.otherShare} for ${p.otherColumn}`,
  cell: (p: Shares & { row: string; column: string }) =>
    `the share of ${p.column} is higher for ${p.row} than for the rest: ${p.share} against ${p.otherShare}`,
  contrast: (p: { share: string; rows: string; columns: string; otherRows: string; otherColumns: string }) =>
    `The main contrast sets ${p.rows} (more ${p.columns}) against ${p.otherRows} (more ${p.otherColumns}), and accounts for ${p.share} of all the differences.`,
  unrelated: "The rows differ no more than chance would make them, so no pattern should be read into the table.",
  untested: "The table has too few cases to be tested, so any pattern may be chance.",
});

export const comparisonWords = phrases("comparison", {
  caption: (p: { answers: string; by: string }) => `The share of ${p.answers}, by ${p.by}. Bases are in brackets.`,
  ofEach: (p: { answers: string }) => `The share of ${p.answers}, for each question. Bases are in brackets.`,
  rest: "The rest together",
  smallLeftOut: "Groups with a small base are not drawn.",
});
