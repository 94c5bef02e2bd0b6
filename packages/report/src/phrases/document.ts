import { formatCount, plural } from "@chimap/table";
import { phrases } from "@chimap/table/language";

export const documentWords = phrases("document", {
  /** `text` is the same count in English, as the terminal gives it. With `cases`, a row stands for several. */
  accounting: (p: {
    file: string;
    read: number;
    analysed: number;
    fewest: number;
    varies: boolean;
    cases: boolean;
    text: string;
  }) => `${p.file}. ${p.text}.`,
  sample: (p: { cases: number; asked: boolean }) => `${formatCount(p.cases)} ${p.asked ? "respondents" : "cases"}`,
  fullest: (p: { base: number }) => `up to ${formatCount(p.base)} answered each question`,
  medianAge: (p: { age: string }) => `median age ${p.age}`,
  weighted: "weighted",
  codes: "questions go by their codes in the data file",
  untitled: "Survey results",
  filter: (p: { question: string; answers: string; negate: boolean }) =>
    `${p.negate ? "without" : "only"} those with ${p.answers} for ${p.question}`,
  contents: "Contents",
  continued: (p: { title: string }) => `${p.title} (continued)`,
  differences: "Groups that differ",
  unnamed: (p: { count: number }) => `Points with no room for a name: ${formatCount(p.count)}.`,
  chart: "See the chart",
  rows: (p: { rows: number }) => plural(p.rows, "row"),
  firstRows: (p: { rows: number }) => `These are the first ${formatCount(p.rows)} rows.`,
  firstColumns: (p: { columns: number }) => `These are the first ${p.columns} columns.`,
});

export const chapterWords = phrases("chapter", {
  findings: "Main findings",
  answers: "The answers, question by question",
  inCodes:
    "The data file gives the answers as numbers, without their words. On a scale, 1 may be the top or the bottom.",
  byGroup: "The answers, by group",
  who: "Who answered",
  differences: "Where groups differ most",
  links: "Which answers go together",
  table: "The table",
  map: "The map",
  segments: "Segments",
  prediction: "The prediction",
  tables: "Tables",
  methods: "Methods",
  summary: "Summary",
  englishSummary: "Statistical summary (in English)",
  moreCharts: "More charts",
  questionsCut: (p: { count: number; of: number }) =>
    `The first ${p.count} of ${formatCount(p.of)} questions are drawn.`,
  askedOf: (p: { answers: string }) => `Asked of those who answered ${p.answers}.`,
  notAskedOf: (p: { answers: string }) => `Not asked of those who answered ${p.answers}.`,
  unevenList: (p: { by: string }) =>
    `The answers on offer seem to have varied with ${p.by}; one that was not offered to all is understated.`,
  rareAnswers: (p: { fewer: number; pooled: boolean }) =>
    `Answers that ${p.fewer > 2 ? `fewer than ${p.fewer} people` : "only one person"} gave are ${p.pooled ? "included in “Other”" : "not shown"}.`,
  wording: (p: { text: string }) => `Full wording: ${p.text}`,
  legend: (p: { from: string; to: string }) => `The scale runs from ${p.from} to ${p.to}.`,
  repeats: (p: { share: string; groups: string }) =>
    `A caution: ${p.share} of the responses are identical in every answer, and may be one person's. They are counted in every figure, and swell ${p.groups}. Comparisons that rest largely on them are not told.`,
  withoutRefusals: "leaving out refusals",
  goesWithNothing: "No clear link was found between this and any other answer.",
  backwards: (p: { score: string }) =>
    `${p.score} seems to be the best score: it goes with favourable answers elsewhere.`,
  overAnswered: "The base includes people to whom it did not apply, since they answered it too.",
  severalAnswers: "several answers",
  following: (p: { question: string }) => `after ${p.question}`,
  after: (p: { answers: string }) => `after answering ${p.answers}`,
  ratersOnly: (p: { answers: string }) => `Those who answered ${p.answers} are left out.`,
  leaning: (p: { more: boolean; answer: string }) => `${p.more ? "More" : "Less"} likely to answer ${p.answer}`,
  scores: (p: { level: string }) => `${{ high: "Higher", low: "Lower" }[p.level] ?? "Middling"} scores`,
  allAnswers: "All the answers",
  question: "Question",
  item: "Item",
  answer: "Answer",
  share: "Share",
  base: "Base",
  numbers: "Amounts and other numbers",
  median: "Median",
  overall: "Overall",
  noLinks: "No two different questions are linked clearly enough to report.",
  untoldLinks:
    "No link between questions is reported. Those that were found are obvious, slight, within one grid or list, or with a demographic.",
  profiles: "How each row divides",
  profilesCaption: "Each bar is one row, with its base in brackets.",
  departures: "What each has more of, and less of, than the average",
  rowShares: "The share of each, in full",
  noPattern: "No common pattern in the answers is clear enough to show, so no map is drawn.",
  noMap: (p: { reason: string }) =>
    `No map is drawn, since ${
      {
        names: "its answers cannot be named briefly and clearly enough to be read",
        scores: "most of its points would be bare scores",
        few: "too few people answered for it to be reliable",
        link: "it would only show the link between two questions",
      }[p.reason] ?? "it would mostly show who was asked what, or how many answers people gave"
    }.`,
  weakMap: (p: { reason: string }) =>
    `Read this map with care: ${
      {
        chance: "its pattern may be chance",
        names: "its answers cannot all be named briefly and clearly",
        scores: "most of its points are bare scores",
        few: "too few people answered for it to be reliable",
        link: "it mostly shows the link between two questions",
      }[p.reason] ?? "it mostly shows who was asked what, or how many answers people gave"
    }.`,
  answersMap: "Answers that the same people give lie close together",
  tableMap: "Each lies towards what it has most of",
  mapBase: (p: { count: number; cases: number }) =>
    `The map shows the ${p.count} answers and groups that do most to set people apart (base: ${formatCount(p.cases)}).`,
  itemsOf: (p: { questions: string }) => `The items on it were asked under ${p.questions}.`,
  words: "The words that each group uses more than the others",
  noWords: "No group uses any word clearly more than the others do.",
  habitAxis: "From side to side, it mostly shows how many answers people gave, not which.",
  levelAxis: (p: { right: boolean }) =>
    `People differ most in how high they answer throughout: those who choose the top of a scale, on the ${p.right ? "right" : "left"}, tend to do so from item to item.`,
  styleAxis:
    "From side to side, it mostly sets those who keep to the middle of a scale against those who use its ends.",
  oneAxis: "Read it only from side to side: up and down, it may be chance.",
  poles: "What lies at each side of the map",
  side: "Side",
  level: (p: { high: boolean }) => (p.high ? "Higher" : "Lower"),
  tableSide: (p: { side: string; rows: string; columns: string }) => `${p.side}: ${p.rows}, with more of ${p.columns}.`,
  left: "On the left",
  right: "On the right",
  bottom: "At the bottom",
  top: "At the top",
  noSegments: "The sample does not fall into distinct types, so no segments are reported.",
  weakSegments: (p: { ofOne: boolean }) =>
    `Read these segments with care: ${p.ofOne ? "they mostly restate one question" : "they are one way to divide the sample, and not distinct types"}.`,
  noRowGroups: "The rows do not fall into distinct groups.",
  onlyOneQuestion: "The segments that were found only restate one question, so they are not reported.",
  segmentCount: (p: { count: number }) => `The sample falls into ${p.count} segments`,
  segmentSizes: "The size of each segment",
  segmentsBase: (p: { cases: number }) => `Base: ${formatCount(p.cases)} who answered enough of the questions.`,
  moreOften: (p: { answers: string }) => `More often: ${p.answers}`,
  lessOften: (p: { answers: string }) => `Less often: ${p.answers}`,
  continuum: (p: { count: number }) =>
    `The sample can be divided into ${p.count} broad segments, which shade into each other`,
  segmentsHidden: (p: { count: number }) => `Too small to be described: ${plural(p.count, "segment")}.`,
  segment: (p: { number: number }) => `Segment ${p.number}`,
  segmentSize: (p: { share: string; cases: number }) => `${p.share} of those segmented (base: ${formatCount(p.cases)})`,
  here: "Segment",
  drivers: "The questions that help most to predict it",
  driversCaption: "Each bar is the share of the uncertainty that one question removes, beyond what all the others do.",
  rowGroups: (p: { count: number }) => `The rows fall into ${p.count} segments with like profiles.`,
});

export const methodWords = phrases("method", {
  shares: "Each percentage is of those who answered the question. Their number is its base.",
  bases: (p: { fewest: number; most: number }) =>
    `From ${formatCount(p.fewest)} to ${formatCount(p.most)} answered each question.`,
  notOfSample: (p: { rows: number; tests: boolean }) =>
    `Left out ${p.tests ? "as previews, tests or spam" : "for holding nobody's answers"}: ${plural(p.rows, "row")}.`,
  weighted: (p: { effective: number }) =>
    `Percentages are weighted, and bases are not. The weights make the sample as precise as an unweighted one of ${formatCount(p.effective)}.`,
  /** `shown` is "map", "segments" or "both". */
  dropOuts: (p: { rows: number; shown: string }) =>
    `${{ map: "The map leaves", segments: "The segments leave" }[p.shown] ?? "The map and the segments leave"} out ${formatCount(p.rows)} who answered too few of the questions.`,
  leftOut: (p: { rows: number }) =>
    `${plural(p.rows, "row")} of the file could not be used in every part of the analysis.`,
  nonAnswers: (p: { shown: string }) =>
    `For ${{ map: "the map", segments: "the segments" }[p.shown] ?? "the map and the segments"}, a refusal counts as no answer.`,
  formalities: "Questions that only open or close the form, such as consent or a prize draw, are not shown.",
  illegible: (p: { count: number }) =>
    `Not drawn, since the answers are too scattered or the items differed from person to person: ${plural(p.count, "question")}.`,
  abbreviated: (p: { question: string }) =>
    `${p.question} is neither drawn nor used to compare groups: people typed both names and their abbreviations, so its shares would mislead.`,
  freeText: "Free text is not analysed here.",
  writeIns: "Rare answers that people typed themselves are grouped as “Other”.",
  differences: (p: { level: string }) =>
    `Each group was tested against all the others. A difference is reported when it holds at a false discovery rate of ${p.level} over the whole report, is at least 5 points, and has a base of 30 on both sides.`,
  links: (p: { weighted: boolean; level: string }) =>
    `Each pair of questions was tested with ${p.weighted ? "the Rao-Scott test" : "Pearson's chi-square test, or Fisher's where counts are small"}. A link is reported when it is significant at ${p.level} after Bonferroni's correction for all the pairs. A link does not show a cause.`,
  table: (p: { level: string; ticks: boolean }) =>
    `Whether the rows differ was decided by a chi-square test at the ${p.level} level. ${p.ticks ? "It allows for one person ticking several boxes." : "If the cells are scores, or one case can fall in several, the findings only describe the table."}`,
  axes: (p: { axes: string }) => `The map shows ${p.axes}.`,
  privacy: (p: { least: number }) =>
    `To protect respondents, no segment, group, base or named point of fewer than ${p.least} is shown. A question's own chart may show an answer that fewer gave.`,
  notes: "Notes on the data",
  moreNotes: (p: { count: number }) => `There are ${formatCount(p.count)} more notes like this.`,
  reproduce: "To reproduce this report",
  command: (p: { command: string }) => `Command: ${p.command}`,
  versions: (p: { versions: string }) => `Versions: ${p.versions}`,
});

export const pageWords = phrases("page", {
  index: (p: { count: number }) => `Index of the ${p.count} questions`,
  search: "Search the questions and their answers",
  noMatch: "No question matches.",
  downloadSvg: "Download SVG",
  downloadCsv: "Download CSV",
  downloadHasAll: "The download has them all.",
  downloadHasFirst: (p: { rows: number }) =>
    `The download has the first ${formatCount(p.rows)}; a .csv or .xlsx file of the result has them all.`,
  keys: "Arrow keys step through its points.",
  zoomKeys: "Plus and minus zoom, and Shift with an arrow key pans.",
  across: "Axis across",
  up: "up",
  highlight: "Highlight",
  nothing: "nothing",
  show: "Show",
  allPoints: "all points",
  quality: (p: { share: string }) => `cos² ≥ ${p.share}`,
  contribution: (p: { share: string }) => `contribution ≥ ${p.share}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  fitWhole: "Fit the whole map",
});

/** The analysis sets out its banner tables in English, in these very words. */
export const bannerWords = phrases("banner", {
  covering: (p: { name: string; share: string }) => `${p.name} covers only ${p.share} of the total.`,
  marks: "▲ and ▼ mark a group as higher or lower than the others together; letters name those that it is above.",
  total: "Total",
  mean: "Mean",
  meanScore: "Mean score",
  standardError: "Standard error",
  standardDeviation: "Standard deviation",
  net: (p: { top: boolean; count: string }) => `${p.top ? "Top" : "Bottom"} ${p.count}`,
  first: "Ranked first",
  meanRank: "Mean rank, among those who ranked it (1 is first)",
});
