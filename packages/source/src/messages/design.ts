import { fault, formatCount, note, option, plural, quote, say, type InputError, type Note } from "@chimap/table";

export function designUsed(params: {
  strata?: string;
  psu?: string;
  strataCount: number;
  draws: number;
  df: number;
  lonely: number;
}): Note {
  const { strata, psu, strataCount, draws, df, lonely } = params;
  const parts: string[] = [];
  if (psu !== undefined) parts.push(`${plural(draws, "cluster")} (${quote(psu)})`);
  if (strata !== undefined) parts.push(`${plural(strataCount, "stratum", "strata")} (${quote(strata)})`);
  const draw = psu === undefined ? "case" : "cluster";
  const rule = `In ${plural(lonely, "stratum", "strata")} there is a single ${draw}, which is compared with the mean of the whole sample; that errs on the wide side.`;
  return note("design-used", params, {
    text: `Tests and intervals allow for ${parts.join(" in ")}, with ${formatCount(df)} degrees of freedom.`,
    detail: lonely ? rule : undefined,
  });
}

export function blankInDesign(params: { column: string; role: "stratum" | "cluster" }): InputError {
  return fault("blank-in-design", params, {
    text: `Column ${quote(params.column)} is blank in some rows, but every case needs its ${params.role}.`,
    advice: say`Fill it in, or leave those rows out with ${option("where", `${params.column}!=(missing)`)}.`,
  });
}

export function noVariance(params: { strata?: string; psu?: string }): InputError {
  const draw = params.psu === undefined ? "case" : "cluster";
  return fault("no-variance", params, {
    text: `No stratum has a second ${draw} in use, so the sampling error cannot be measured.`,
    advice: say`Check that ${option("strata")} names the strata and ${option("psu")} the clusters within them, or merge the strata in pairs.`,
  });
}

export function noGroupedSums(): InputError {
  return fault(
    "no-grouped-sums",
    {},
    {
      text: "This needs sums by groups of rows, which this input cannot give.",
      advice: "Give the records, as a file.",
    },
  );
}
