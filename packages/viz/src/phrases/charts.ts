import { formatCount, plural } from "@chimap/table";
import { phrases } from "@chimap/table/language";

/** `set` is "rows", "columns" or "categories". */
type Top = { set: string; count: number; of: number };

export const contributionWords = phrases("contributions", {
  title: "What shapes each axis",
  caption:
    "A bar is a point's share of the axis, drawn on the side where the point lies: the axis opposes the bars on the left to those on the right. Dashed lines mark the average contribution.",
  all: (p: { axis: string; set: string }) => `${p.axis}: ${p.set}`,
  top: (p: Top & { axis: string }) => `${p.axis}: the top ${p.count} of ${formatCount(p.of)} ${p.set}`,
  tip: (p: { axis: number; share: string }) => `Contribution to axis ${p.axis}: ${p.share}`,
});

type Rows = { rows: number; sampled: boolean };

function rowsText({ rows, sampled }: Rows): string {
  return plural(rows, sampled ? "sampled row" : "row");
}

export const individualWords = phrases("individuals", {
  title: "Map of the individuals",
  titleBy: (p: { group: string }) => `Map of the individuals, by ${p.group}`,
  dots: (p: Rows) => `The dots are the ${rowsText(p)} of the data; those that lie close have similar answers.`,
  density: (p: Rows) => `The ${rowsText(p)} of the data are drawn by density: a darker square holds more of them.`,
  sized: "A larger dot stands for more cases.",
  commonest: "Each square has the colour of its commonest group.",
  names: "Names mark each group's average.",
  darker: "Darker dots are shown more faithfully by these two axes.",
  under: (p: { share: string }) => `cos² under ${p.share}`,
  between: (p: { low: string; high: string }) => `${p.low} to ${p.high}`,
  over: (p: { share: string }) => `${p.share} or more`,
  otherGroups: "Other groups",
});

export const moonWords = phrases("moon", {
  title: (p: { set: string }) => `Moon plot, with the ${p.set} inside`,
  caption: (p: { x: number; y: number; share: string }) =>
    `Points that lie close inside the circle have similar profiles. The further one lies from the centre towards a name on the rim, the more it goes with it; larger names tell the points apart more. Axes ${p.x} and ${p.y} hold ${p.share} of the inertia.`,
  cut: (p: Top) => `Only the ${p.count} of ${formatCount(p.of)} ${p.set} that weigh most are shown.`,
  unnamed: (p: { set: string; count: number }) => `${p.count} of the ${p.set} are not named.`,
});

export const screeWords = phrases("scree", {
  title: "How much each axis shows",
  caption: "Axes after the point where the bars level off add little.",
  adjusted: "Shares are adjusted, because raw ones understate what the first axes show.",
  partial: "They need not add up to 100%.",
  cut: (p: { count: number; of: number }) => `The first ${p.count} of ${formatCount(p.of)} axes are shown.`,
  axis: "Axis",
  shareOf: (p: { of: string }) => `Share of ${p.of}`,
  each: "Share of each axis",
  running: "Running total",
  tip: (p: { share: string; total: string }) => `Share: ${p.share}\nRunning total: ${p.total}`,
  raw: (p: { share: string }) => `Unadjusted share: ${p.share}`,
});

export const thermometerWords = phrases("thermometer", {
  title: (p: { axis: number }) => `Ordered variables along axis ${p.axis}`,
  caption:
    "Categories are listed in their own order. Where the line moves steadily one way, the axis follows that order; where it turns back, it does not.",
  hollow: "Hollow points did not shape the axis.",
  cut: (p: { count: number; of: number }) =>
    `These are the ${p.count} of ${p.of} ordered variables that go most with the axis.`,
});

export const variableWords = phrases("variables", {
  title: "Which variables go with each axis",
  caption:
    "The further along an axis a variable lies, the more of that axis's spread is between its categories (eta², from 0 to 1). Variables near the origin have little to do with these axes.",
  axis: (p: { axis: number }) => `eta² with axis ${p.axis}`,
  active: "Shapes the axes",
  supplementary: "Supplementary",
  number: "Supplementary number (r²)",
});

export const numberWords = phrases("numbers", {
  title: "How the numeric variables go with the axes",
  arrows:
    "An arrow points to where its variable is higher on the map. The nearer it comes to the circle, the stronger the correlation.",
  sides: "A variable is higher on the side of the axis that it lies on.",
  supplementary: "These variables did not shape the axes.",
  axis: (p: { axis: number }) => `Correlation with axis ${p.axis}`,
});
