import { phrases } from "@chimap/table/language";

export const methodWords = phrases("maps", {
  ca: "The map is a correspondence analysis. It compares profiles, each row's shares across the columns, so the size of a row does not move it. A side of an axis lists the points that contribute more than the average.",
  nonsymmetric:
    "It is non-symmetric: it shows how well the rows predict the columns, and a rare column has no more weight than its share.",
  subset: "It maps a subset of the table, with the masses and distances of the whole.",
  words:
    "Its columns are the words of an open answer, without the commonest words of the language and those that few people used.",
  mca: (p: { variables: number }) =>
    `The map is a multiple correspondence analysis of ${p.variables} active variables, in principal coordinates.`,
  famd: (p: { variables: number }) =>
    `The map is a factor analysis of mixed data, of ${p.variables} active variables. Numbers are standardised, so that each has the say of one question, and a category sits at the mean of those who chose it.`,
  mfa: (p: { variables: number }) =>
    `The map is a multiple factor analysis of ${p.variables} active variables. Each group of them is scaled so that its own strongest axis has an inertia of 1, and a category sits at the mean of those who chose it.`,
  imputed: "Missing answers were imputed from the other answers, by regularised iterative MCA.",
  inClass: "It shows one subgroup on its own axes, with the distances of the whole sample (class-specific analysis).",
  burt: "It is scaled by the Burt method.",
  joint: "It is fitted by the joint method.",
  passive: "Passive categories are placed on it without shaping it (specific MCA), and so are supplementary variables.",
  supplementary: "It is not shaped by supplementary variables.",
  noise:
    "An axis is interpreted only when it is stronger than the largest that independent answers would give in a sample of this size.",
});

export const groupWords = phrases("mapGroups", { others: "Other questions" });
