import { formatCount } from "@chimap/table";
import { phrases } from "@chimap/table/language";

/** `asked` is false where the columns are variables, such as "housing", and not questions. */
type Asked = { asked: boolean };
type Shares = { share: string; otherShare: string };

function verb({ asked }: Asked): string {
  return asked ? "answer" : "have";
}

export const citeWords = phrases("cite", {
  forItem: (p: { answers: string; item: string }) => `${p.answers} for ${p.item}`,
  placed: (p: { item: string; place: string }) => `${p.item} in place ${p.place}`,
  unticked: (p: { item: string }) => `Without ${p.item}`,
  toQuestion: (p: { answers: string; question: string }) => `${p.answers} to ${p.question}`,
  named: (p: { name: string; label: string }) => `${p.name}: ${p.label}`,
});

export const findingWords = phrases("finding", {
  underQuestion: (p: Asked & { question: string; statement: string; bases: string }) =>
    `${p.asked ? "Asked" : "For"} ${p.question}, ${p.statement} (${p.bases}).`,
  alone: (p: { statement: string; bases: string }) => `${p.statement} (${p.bases}).`,
  bases: (p: { base: number; otherBase: number; same: boolean }) =>
    p.same ? `base: ${formatCount(p.base)}` : `bases: ${formatCount(p.base)} and ${formatCount(p.otherBase)}`,
  said: (p: Asked & Shares & { answers: string; against: string }) =>
    `${p.share} ${verb(p)} ${p.answers}, against ${p.otherShare} for ${p.against}`,
  level: (p: Asked & Shares & { answers: string; against: string }) =>
    `${p.share} ${verb(p)} ${p.answers}, and ${p.otherShare} ${p.against}`,
  difference: (p: Asked & Shares & { group: string; answers: string; twoGroups: boolean; otherGroup: string }) =>
    `${p.share} of the group ${p.group} ${verb(p)} ${p.answers}, against ${p.otherShare} of ${p.twoGroups ? p.otherGroup : "the rest"}`,
  link: (p: Asked & Shares & { group: string; answers: string }) =>
    `Of those who ${verb(p)} ${p.group}, ${p.share} ${verb(p)} ${p.answers}, against ${p.otherShare} of the rest`,
  contrast: (p: Asked & Shares & { answers: string; otherAnswers: string }) =>
    `The main divide has at one end the ${p.share} who ${verb(p)} ${p.answers}, and at the other the ${p.otherShare} who ${verb(p)} ${p.otherAnswers}`,
  contrastWithin: (p: Shares & { answers: string; otherAnswers: string }) =>
    `the main divide is between the ${p.share} who choose ${p.answers} and the ${p.otherShare} who choose ${p.otherAnswers}`,
  segments: (p: Asked & { count: number; size: string; share: string; answers: string; overall: string }) =>
    `There are ${p.count} segments; in the most distinctive, which holds ${p.size} of the sample, ${p.share} ${verb(p)} ${p.answers}, against ${p.overall} overall`,
  prediction: (p: Shares & { useful: boolean; answers: string }) =>
    `The other answers ${p.useful ? "help" : "do little"} to predict ${p.answers}: on new cases the model is right ${p.share} of the time, against ${p.otherShare} for always guessing the commoner answer`,
  nothing: "No difference between groups, and no link between questions, is clearly more than chance would give.",
});

export const tableWords = phrases("table", {
  commonest: (p: Shares & { column: string; otherColumn: string }) =>
    `${p.column} is the commonest, with ${p.share} of the total, against ${p.otherShare} for ${p.otherColumn}`,
  cell: (p: Shares & { row: string; column: string }) =>
    `${p.column} makes up ${p.share} of ${p.row}, against ${p.otherShare} of the rest`,
  contrast: (p: { share: string; rows: string; columns: string; otherRows: string; otherColumns: string }) =>
    `The main contrast, ${p.share} of all the differences, sets ${p.rows} (more ${p.columns}) against ${p.otherRows} (more ${p.otherColumns}).`,
  unrelated: "The rows differ no more than chance would make them, so no pattern should be read into the table.",
  untested: "The table has too few cases to be tested, so any pattern may be chance.",
});

export const comparisonWords = phrases("comparison", {
  caption: (p: { by: string }) => `Each bar is the share of one group of ${p.by}, whose base is in brackets.`,
  smallLeftOut: "Groups with a small base are not drawn.",
});
