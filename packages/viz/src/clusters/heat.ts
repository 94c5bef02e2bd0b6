import { formatShare, type FlatRecord, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { diverging } from "../association/shading.js";
import { centreOf, tileLayer } from "../association/tiles.js";
import type { PlainChart } from "../charts/chart.js";
import { cellWords } from "../phrases/association.js";
import { heatWords } from "../phrases/clusters.js";
import { leastGroup, smallGroupsOption } from "../privacy.js";
import { layOutRows, type Row } from "../rows.js";
import { drawing, sentences, textLayer, widthOption } from "../spec.js";
import { labelOf, recordsOf } from "../tables.js";
import { INK, MUTED } from "../theme.js";
import { clustersOf, strengthWarning, type Cluster } from "./clusters.js";

const MOST_CLUSTERS = 20;
const MOST_ANSWERS = 24;
const MOST_SUPPLEMENTARY = 6;

/** One answer, in every cluster. */
type Answer = FlatRecord[];

const options = { ...smallGroupsOption, ...widthOption };

export const clusterProfilesChart: PlainChart<typeof options> = {
  name: "cluster-profiles",
  description: "It shows how common the distinguishing answers are in each cluster.",
  options,
  fits: (result) => clustersOf(result).length > 0 && recordsOf(result, "profiles").some((record) => excess(record) > 0),
  draw(result, { width, keepSmallGroups }) {
    const all = clustersOf(result);
    const clusters = shownClusters(result, leastGroup({ keepSmallGroups }));
    const lines = linesOf(recordsOf(result, "profiles"), clusters);
    const layout = layOutRows(
      lines.map((line) => (Array.isArray(line) ? rowOf(line[0]) : line)),
      width,
    );
    const step = Math.min(64, layout.width / (clusters.length + 1));

    const cells = lines.flatMap((line, i) =>
      clusters.flatMap(({ number, title }, column) => {
        const record = Array.isArray(line) && line.find(({ cluster }) => cluster === number);
        if (!record) return [];
        const share = Number(record.shareInGroup);
        const overall = Number(record.shareOverall);
        const tip = [
          title,
          answerText(record),
          heatWords.tip({ share: formatShare(share), overall: formatShare(overall) }),
        ];
        const box = { x: column * step, x2: (column + 1) * step - 1, y: layout.ys[i] - 9.5, y2: layout.ys[i] + 9.5 };
        return [{ share, tile: { ...box, value: 100 * excess(record), tip: tip.join("\n") } }];
      }),
    );
    const shading = diverging(
      cells.map(({ tile }) => tile.value),
      heatWords.scale(),
      100,
    );
    const percent = (share: unknown): string => {
      const text = formatShare(Number(share), 0);
      return step < 34 ? String(parseInt(text)) : text;
    };
    const middle = (column: number): number => (column + 0.5) * step;
    const texts = [
      ...cells.map(({ share, tile }) => ({
        ...centreOf(tile),
        text: percent(share),
        color: shading.inkOn(tile.value),
      })),
      ...lines.flatMap((line, i) =>
        Array.isArray(line)
          ? [{ x: middle(clusters.length), y: layout.ys[i], text: percent(line[0].shareOverall), color: MUTED }]
          : [],
      ),
    ];
    const heads = [...clusters.map(({ number }) => String(number)), cellWords.all()].map((text, column) => ({
      x: middle(column),
      y: -8,
      text,
      color: INK,
    }));
    const layer = [
      tileLayer(
        cells.map(({ tile }) => tile),
        shading.colorOf,
      ),
      ...(step < 18 ? [] : [textLayer(texts, { align: "center", fontSize: 10 })]),
      textLayer([{ x: -step / 2 - 20, y: -8, text: heatWords.head() }, ...heads], {
        align: "center",
        fontWeight: "bold",
        fontSize: step < 18 ? 7 : 11,
      }),
      ...layout.layers,
      ...shading.keyUnder(layout.height),
    ];
    const caption = sentences(
      strengthWarning(result),
      heatWords.caption(),
      all.length > clusters.length && heatWords.cut({ count: clusters.length, of: all.length }),
    );
    const body = { width: Math.ceil(step * (clusters.length + 1)), height: layout.height, layer };
    return drawing(heatWords.title(), caption, body, width);
  },
};

/** The profile of a few respondents would be their own answers. The rows of a crosstab are no respondents. */
function shownClusters(result: Result, least: number): Cluster[] {
  return clustersOf(result)
    .filter(({ size }) => result.tables.rows || size >= least)
    .slice(0, MOST_CLUSTERS);
}

function excess({ shareInGroup, shareOverall }: FlatRecord): number {
  return Number(shareInGroup) - Number(shareOverall);
}

function rowOf({ topic, variable, label }: FlatRecord): Row {
  const name = String(topic ?? variable);
  return { label: labelOf(label), variable: name, qualified: name !== "" };
}

function answerText({ variable, label }: FlatRecord): string {
  return [variable, labelOf(label)].filter(Boolean).join(": ");
}

/** Under each cluster's name, its clearest answers. Supplementary answers that passed their test come last. */
function linesOf(profiles: readonly FlatRecord[], clusters: readonly Cluster[]): (Answer | { heading: string })[] {
  const keyOf = ({ variable, label }: FlatRecord): string => JSON.stringify([variable, label]);
  const answers = groupBy(profiles, keyOf);
  const ranked = profiles.filter((record) => excess(record) > 0).sort((a, b) => excess(b) - excess(a));
  const section = (
    heading: string,
    most: number,
    keep: (record: FlatRecord) => boolean,
  ): ReturnType<typeof linesOf> => {
    const keys = [...new Set(ranked.filter(keep).map(keyOf))].slice(0, most);
    return keys.length ? [{ heading }, ...keys.map((key) => answers.get(key) as Answer)] : [];
  };
  const each = Math.min(6, Math.floor(MOST_ANSWERS / clusters.length));
  return [
    ...clusters.flatMap(({ number, name, share }) =>
      section(
        heatWords.segment({ number, name, share: formatShare(share, 0) }),
        each,
        ({ cluster, role }) => cluster === number && role !== "supplementary",
      ),
    ),
    ...section(
      heatWords.supplementary(),
      MOST_SUPPLEMENTARY,
      ({ pAdjusted }) => typeof pAdjusted === "number" && pAdjusted < 0.05,
    ),
  ];
}
