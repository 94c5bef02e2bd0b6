import { formatCount, option, quote, say, type Question } from "@chimap/table";
import { question } from "@chimap/table/internal";

export function mayHaveDesign(params: { strata?: string; psu: string; clusters: number }): Question {
  const { strata, psu, clusters } = params;
  const within = strata === undefined ? "" : `, within the strata of ${quote(strata)}`;
  const options = [...(strata === undefined ? [] : [option("strata", strata)]), option("psu", psu)];
  const wording = {
    text: `${quote(psu)} may name the ${formatCount(clusters)} clusters that the sample was drawn in${within}.`,
    detail: "If so, tests and intervals that ignore them are too confident.",
    advice: say`Use ${options.flatMap((one, k) => (k ? [" and ", one] : [one]))} to allow for them, or ${option("ignoreDesign", true)}.`,
  };
  return question(
    "ambiguous-design",
    params,
    wording,
    "They are named and built as a design is, but nothing declares one.",
    [
      { label: "Allow for this design", options },
      { label: "Ignore it", options: [option("ignoreDesign", true)] },
    ],
  );
}
