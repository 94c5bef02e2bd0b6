import { quote } from "@chimap/table";
import { phrases } from "@chimap/table/language";

export const classifierWords = phrases("classifier", {
  title: (p: { target: string; positive: string }) => `The probability that ${quote(p.target)} is ${quote(p.positive)}`,
  dots: "Each dot is a row.",
  density: "Each square has the colour of its commonest class.",
  lines: "Each line joins the places with one probability. The bold line goes through the average row.",
  grey: "No row lies in the grey area, so the lines there are extrapolation.",
  loss: (p: { map: string; all: string }) =>
    `The AUC is ${p.map} from this map alone, and ${p.all} from all the answers.`,
  others: "The other classes",
  outside: "Extrapolation",
});
