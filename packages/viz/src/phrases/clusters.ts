import { plural } from "@chimap/table";
import { phrases } from "@chimap/table/language";

export const clusterWords = phrases("clusters", {
  numbered: (p: { number: number }) => `Segment ${p.number}`,
  others: "Other segments",
  arbitrary: "The data has no real segments: these are arbitrary.",
  continuum: "People differ by degree, with no distinct types: these segments are a convenient cut.",
  weak: "These segments are weak.",
  title: "The segments on the map",
  overlap: "Segments that overlap here may differ on other axes.",
  size: (p: { cases: number; share: string }) => `${plural(p.cases, "case")}, ${p.share}`,
  centres: "Diamonds mark the segments' averages.",
  dots: "Dots are rows of the data.",
  density: "Each square has the colour of its commonest segment, and is darker where it holds more rows.",
  rows: "Rows have their segment's colour, and lie in the direction of the columns that they have most of.",
});

export const curveWords = phrases("curves", {
  title: "How many segments",
  caption:
    "Cost always falls with more segments, so look at the gap to the grey line. A high silhouette means that segments lie apart, and a high stability that resampled data gives the same ones.",
  valleyCaption: "Segments are distinct types where the density between them is well under the grey line.",
  classCaption:
    "A low BIC means a good fit for the number of parameters, and a high entropy that each case's segment is certain.",
  valley: "Density between",
  bic: "BIC",
  entropy: "Entropy",
  cost: "Cost",
  silhouette: "Silhouette",
  stability: "Stability",
  data: "The data",
  chosen: "Chosen",
  chance: "With no segments",
  count: (p: { count: number }) => plural(p.count, "segment"),
  axis: "Number of segments",
});

export const treeWords = phrases("tree", {
  title: "The tree behind the segments",
  caption: "Branches that join further right are less alike. The dashed line is the cut.",
  top: "Only the top of the tree is shown: a tip can hold many rows.",
  consolidated: "k-means may then have moved rows between the segments.",
  axis: "Inertia lost by the merge",
  unnamed: (p: { share: string }) => `Rows with ${p.share}`,
  above: "Above the cut",
});

export const heatWords = phrases("heat", {
  title: "What sets the segments apart",
  caption: "Each cell is the percentage of a segment that gave the answer: blue is more than overall, and orange less.",
  cut: (p: { count: number; of: number }) => `The largest ${p.count} of ${p.of} segments are shown.`,
  tip: (p: { share: string; overall: string }) => `${p.share} against ${p.overall} overall`,
  scale: "Points above or below overall",
  // A share that follows a name would read as the share that gave its answer.
  segment: (p: { number: number; name: string; share: string }) => `Segment ${p.number}, ${p.share} of all: ${p.name}`,
  head: "Segment",
  supplementary: "Supplementary answers that differ",
});
