// The sentences of a summary's `reason`.
import { formatShare } from "@chimap/table";

export function unrelated(): string {
  return "The answers are too little related to one another for any two groups to describe them better than one.";
}

export function continuum(): string {
  return "The answers are related, but no groups stand apart any better than in data with the same answers and correlations, and no types.";
}

export function standApart(params: { k: number; types: number; valley: number; nullValley: number }): string {
  const valley = formatShare(params.valley, 0);
  const nullValley = formatShare(params.nullValley, 0);
  const figures = `Halfway between the closest two, cases are ${valley} as dense as at their centres, against ${nullValley} in data with the same correlations and no types.`;
  return params.types > params.k ? `${figures} They divide further, into ${params.types} types.` : figures;
}

export function otherNumber(params: { types: number; k: number }): string {
  return `The data holds ${params.types} distinct types, and ${params.k} segments do not all stand apart.`;
}

export function otherSegments(params: { types: number }): string {
  return `Latent classes show ${params.types} distinct types in the data, but these segments follow them only in part.`;
}

export function skipping(): string {
  return "The segments mostly show who skipped which questions.";
}

export function rowsAlike(): string {
  return "The rows differ no more than chance would make them.";
}

export function rowFigures(params: {
  k: number;
  silhouette: number;
  nullSilhouette: number;
  stability: number;
}): string {
  const { k, silhouette, nullSilhouette, stability } = params;
  return (
    `At k = ${k} the silhouette is ${silhouette.toFixed(2)}, against ${nullSilhouette.toFixed(2)} for a single cloud. ` +
    `Its stability under resampling is ${stability.toFixed(2)}, where 1 is the most.`
  );
}
