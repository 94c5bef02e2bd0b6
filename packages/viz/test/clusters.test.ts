import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { checkSpec } from "../../../tooling/config/check-spec.js";
import { clusterCountsSpec, clusterProfilesSpec, clustersSpec, dendrogramSpec, PALETTE } from "../src/index.js";
import { BRANDS, twoWay } from "./results.js";

const captionOf = (spec) => spec.title.subtitle.join(" ");
const branch = (node, parent, height, cluster, label = null) => ({ node, parent, height, share: 0.2, cluster, label });

/** A made-up result whose clusters have these sizes. Cluster c gives answer c most. */
function clustered(sizes, summary = {}) {
  const numbers = sizes.map((_, c) => c + 1);
  const tables = {
    clusters: numbers.map((cluster, c) => ({ cluster, name: `<b>type</b> ${cluster}`, size: sizes[c], share: 0.1 })),
    individuals: numbers.flatMap((cluster, c) =>
      range(sizes[c]).map((i) => ({ row: i + 1, id: "private", cluster, dim1: c + (i % 5) / 9, dim2: (i % 7) / 9 })),
    ),
    ellipses: numbers.map((cluster, c) => ({
      ...{ set: "clusters", variable: "cluster", label: String(cluster), kind: "concentration", level: 0.95 },
      ...{ xDim: 1, yDim: 2, x: c + 0.2, y: 0.3, major: 0.5, minor: 0.3, angle: 0 },
    })),
    profiles: numbers.flatMap((cluster) =>
      numbers.map((answer) => ({
        ...{ cluster, variable: "q.1", topic: "q.1", label: `answer ${answer}`, role: "active" },
        ...{ shareInGroup: answer === cluster ? 0.7 : 0.1, shareOverall: 0.3 },
      })),
    ),
    candidates: [2, 3, 4].map((k) => ({
      ...{ k, cost: 1200 / k, explained: 1 - 1 / k, nullExplained: 0.1 * k, chosen: k === 3 },
      ...{ silhouette: 0.1 * k - 0.25, nullSilhouette: 0.05, stability: 0.9 },
    })),
    tree: [
      branch(1, null, 0.5, null),
      branch(2, 1, 0.1, 1),
      branch(3, 2, 0, 1),
      branch(4, 2, 0, 1),
      branch(5, 1, 0, 2),
    ],
  };
  return { formatVersion: 1, analysis: "made-up", summary, tables, notes: [] };
}

test.each([
  ["map", clustersSpec],
  ["heat map", clusterProfilesSpec],
  ["curves", clusterCountsSpec],
  ["dendrogram", dendrogramSpec],
])("the %s is sound for few and many clusters, warns of arbitrary ones, and holds no id", async (_, draw) => {
  const few = draw(clustered([30, 20], { strength: "none" }));
  expect(await checkSpec(few)).not.toContain("<b>");
  expect(captionOf(few)).toContain("no real segments");
  expect(JSON.stringify(few)).not.toContain("private");
  const many = draw(clustered(range(23).fill(4), { strength: "strong" }), { width: 360 });
  await checkSpec(many);
  expect(captionOf(many)).not.toMatch(/weak|no real/);
});

test("the map names each cluster at its centre, also without the individuals", async () => {
  const result = clustered([30, 20]);
  delete result.tables.individuals;
  const spec = clustersSpec(result);
  expect(await checkSpec(spec)).toContain("2. &lt;b&gt;type");
  expect(spec.layer.flatMap(({ data }) => data.values)).toContainEqual(expect.objectContaining({ x: 1.2, y: 0.3 }));
});

test("the map of a crosstab names its rows", async () => {
  const { rows, columns, dimensions } = twoWay(BRANDS, ["Cheap", "Fresh"]).tables;
  const result = clustered([4, 4]);
  Object.assign(result.tables, { dimensions, columns, rows: rows.map((row, i) => ({ ...row, cluster: 1 + (i % 2) })) });
  expect(await checkSpec(clustersSpec(result))).toContain("MegaMart");
});

test("the heat map shades by points from the overall share, and leaves out a cluster of two", () => {
  const spec = clusterProfilesSpec(clustered([30, 20, 2]));
  expect(spec.layer[0].data.values.map(({ value }) => value)).toEqual([40, -20, -20, 40]);
  expect(JSON.stringify(spec)).not.toContain("answer 3");
});

test("the curves put data with no clusters on the scale of the cost", () => {
  const [{ data }] = clusterCountsSpec(clustered([30, 20])).vconcat[0].layer;
  expect(data.values.map(({ baseline }) => baseline)).toEqual([960, 840, 720]);
});

test("the dendrogram is cut between the merges that it keeps and those that it undoes", () => {
  const [branches, cut] = dendrogramSpec(clustered([30, 20])).layer;
  expect(cut.data.values).toEqual([{ x: 0.3 }]);
  expect(branches.data.values).toContainEqual(expect.objectContaining({ x: 0.5, x2: 0.1, color: PALETTE[0] }));
  expect(branches.data.values).toContainEqual(expect.objectContaining({ x: 0.5, x2: 0, color: PALETTE[1] }));
});
