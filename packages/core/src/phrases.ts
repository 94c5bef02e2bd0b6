import { phrases } from "@chimap/table/language";

export const methodWords = phrases("maps", {
  ca: "The map is a correspondence analysis. It compares profiles, each row's shares across the columns, so the size of a row does not move it. A side of an axis lists the points that contribute more than the average.",
  mca: (p: { variables: number }) =>
    `The map is a multiple correspondence analysis of ${p.variables} active variables, in principal coordinates.`,
  burt: "It is scaled by the Burt method.",
  joint: "It is fitted by the joint method.",
  passive: "Passive categories are placed on it without shaping it (specific MCA), and so are supplementary variables.",
  supplementary: "It is not shaped by supplementary variables.",
  noise:
    "An axis is interpreted only when it is stronger than the largest that independent answers would give in a sample of this size.",
});
