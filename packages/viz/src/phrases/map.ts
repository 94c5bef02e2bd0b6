import { formatCount } from "@chimap/table";
import { phrases } from "@chimap/table/language";

type Some = { count: number; of: number; noun: string };

function some({ count, of, noun }: Some): string {
  return `${formatCount(count)} of ${formatCount(of)} ${noun} ${count === 1 ? "is" : "are"}`;
}

/** What drawing a scene says. A page holds these, as it draws its maps again. */
export const viewWords = phrases("view", {
  position: (p: { axis: number; value: string }) => `Axis ${p.axis}: ${p.value}`,
  quality: (p: { share: string }) => `Shown here (cos²): ${p.share}`,
  contribution: (p: { share: string }) => `Contribution: ${p.share}`,
  hidden: (p: Some) => `${some(p)} hidden by the filter.`,
  outOfView: (p: Some) => `${some(p)} out of view.`,
  beyond: (p: Some) =>
    `${some(p)} rare and beyond the frame, where ${p.count === 1 ? "the arrowhead points" : "the arrowheads point"}.`,
  unnamed: (p: Some) => `${some(p)} not named; names go first to those that weigh most on these axes.`,
  stripCut: (p: Some) => `These are the ${p.count} of ${formatCount(p.of)} ${p.noun} that weigh most on the axis.`,
});

export const axisWords = phrases("axis", {
  bare: (p: { axis: number }) => `Axis ${p.axis}`,
  titled: (p: { axis: number; share: string; of: string }) => `Axis ${p.axis} (${p.share} of ${p.of})`,
  share: "inertia",
  greenacreShare: "Greenacre-adjusted inertia",
  benzecriShare: "Benzécri-adjusted inertia",
});

export const mapWords = phrases("map", {
  ofCategories: (p: { map: string }) => `${p.map} of the categories`,
  ofTable: (p: { map: string }) => `${p.map} of the rows and columns`,
  ofNamedTable: (p: { map: string; rows: string; columns: string }) => `${p.map} of ${p.rows} and ${p.columns}`,
  oneAxis: "The result has one axis.",
  sides: "Points on the same side of zero go together, and more so the further out they are.",
  paths: "Lines join ordered categories.",
  confidence: (p: { level: string }) => `Ellipses are ${p.level} confidence regions for the points.`,
  concentration: (p: { level: string }) =>
    `Each ellipse would hold ${p.level} of its group if the group were normally spread.`,
  paled: (p: Some) =>
    `Of ${formatCount(p.of)} ${p.noun}, the ${formatCount(p.count)} that weigh least are only drawn in pale grey.`,
  thinned: (p: Some) => `Of ${formatCount(p.of)} ${p.noun}, the ${formatCount(p.count)} that weigh least are left out.`,
  hollow: "Did not shape the axes",
  size: (p: { share: string }) => `Share of the total: ${p.share}`,
  role: (p: { role: string }) => `Role: ${p.role}`,
  rows: "Rows",
  columns: "Columns",
  namedRows: (p: { name: string }) => `${p.name} (rows)`,
  namedColumns: (p: { name: string }) => `${p.name} (columns)`,
  otherVariables: "Other variables",
  densest: (p: { share: string }) => `The densest ${p.share}`,
  upTo: (p: { share: string }) => `Up to ${p.share}`,
  rest: "The rest",
});

export const scalingWords = phrases("scaling", {
  symmetric: "Symmetric map",
  predictive: "Predictive map",
  symmetricTable:
    "Points of one colour that lie close have similar profiles. The distance between a row and a column means nothing: they go together when they lie in the same direction from the origin, and more so the further out they are.",
  symmetricCategories:
    "Categories in the same direction from the origin tend to occur together, and more so the further out they are. The origin is the average.",
  rowPrincipal: "Row-principal map",
  rowPrincipalTable:
    "Each row lies at the weighted average of the columns, pulled towards those it has most of. Distances between rows can be read; those between columns cannot.",
  rowPrincipalCategories:
    "Categories are in standard coordinates: each case lies at the average of its own categories. Read directions from the origin, not distances.",
  columnPrincipal: "Column-principal map",
  columnPrincipalTable:
    "Each column lies at the weighted average of the rows, pulled towards those it has most of. Distances between columns can be read; those between rows cannot.",
  columnPrincipalCategories:
    "Each category lies at the average of its cases' standard scores, so categories that lie close occur in similar cases.",
  biplot: "Symmetric biplot",
  biplotTable:
    "The further a row lies along a column's arrow, the more over-represented that column is in it; behind the origin, it is under-represented. Distances between points cannot be read.",
  biplotCategories:
    "Categories in the same direction from the origin tend to occur together. Read directions, not distances.",
  contribution: "Contribution biplot",
  contributionTable:
    "The further an arrow reaches along an axis, the more its column shapes that axis. Rows that lie in an arrow's direction have more of that column than average.",
  contributionCategories:
    "The further out a category lies along an axis, the more it shapes that axis. Rare categories no longer stand out for being rare.",
});
