import fc from "fast-check";
import { expect, test } from "vitest";
import { contributionsSpec, drawMap, mapFrame, mapScene, mapSpec, screeSpec } from "../src/index.js";
import { credit, hairEye, layerOf, wordsOf } from "./examples.js";
import { BRANDS, SCALE, survey as madeUpSurvey, twoWay } from "./results.js";

const result = hairEye();
function drawn(spec, set) {
  const points = layerOf(spec, "points").filter(({ tip }) => set.test(tip));
  expect(points).toHaveLength(4);
  return points;
}
const [rowsOf, columnsOf] = [(spec) => drawn(spec, /rows/i), (spec) => drawn(spec, /columns/i)];
// Snee's (1974) counts of hair colour (rows) by eye colour.
const COUNTS = [
  [68, 20, 15, 5],
  [119, 84, 54, 29],
  [26, 17, 14, 14],
  [7, 94, 10, 16],
];
const total = (values) => values.reduce((a, b) => a + b, 0);

test("a frame has one scale for both axes, and holds every position and the origin", () => {
  const coordinate = fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1e4);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(coordinate, coordinate)),
      fc.integer({ min: 320, max: 2000 }),
      (positions, chartWidth) => {
        const {
          width,
          height,
          xDomain: [left, right],
          yDomain: [bottom, top],
        } = mapFrame(positions, chartWidth);
        expect((right - left) / width / ((top - bottom) / height)).toBeCloseTo(1, 9);
        for (const [x, y] of [[0, 0], ...positions]) expect(left < x && x < right && bottom < y && y < top).toBe(true);
      },
    ),
  );
});

test("on a row-principal map each row is the weighted average of the columns, and the other way round", () => {
  const byRow = mapSpec(result, { scaling: "row-principal" });
  for (const [i, row] of rowsOf(byRow).entries())
    expect(total(columnsOf(byRow).map(({ x }, j) => x * COUNTS[i][j])) / total(COUNTS[i])).toBeCloseTo(row.x, 4);
  const byColumn = mapSpec(result, { scaling: "column-principal" });
  for (const [j, column] of columnsOf(byColumn).entries()) {
    const counts = COUNTS.map((row) => row[j]);
    expect(total(rowsOf(byColumn).map(({ y }, i) => y * counts[i])) / total(counts)).toBeCloseTo(column.y, 4);
  }
  expect(wordsOf(byColumn)).toMatch(/^Column-principal map/);
});

test("on the symmetric biplot, the products of all axes give each cell's observed / expected - 1", () => {
  const { points } = mapScene(result, undefined, "biplot");
  for (const [i, row] of COUNTS.entries())
    for (const [j, count] of row.entries())
      expect(total(points[i].at.map((value, k) => value * points[4 + j].at[k]))).toBeCloseTo(
        (count * 592) / total(row) / total(COUNTS.map((other) => other[j])) - 1,
        3,
      );
});

test("on the contribution biplot, a column's squared coordinate is its contribution", () => {
  const columns = columnsOf(mapSpec(result, { scaling: "contribution", axes: [3, 1] }));

  for (const [j, { x, y }] of columns.entries()) {
    expect(x ** 2).toBeCloseTo(result.tables.columns[j].contribDim3, 4);
    expect(y ** 2).toBeCloseTo(result.tables.columns[j].contribDim1, 4);
  }
});

test("axis titles name their share, and the symmetric map warns about rows and columns", () => {
  const titleOf = (spec) => spec.layer[0].encoding.x.axis.title.join(" ");
  // 89.4% is the published share of the first axis of this table.
  expect(titleOf(mapSpec(result))).toBe("Axis 1 (89.4% of inertia)");
  expect(wordsOf(mapSpec(result))).toContain("The distance between a row and a column means nothing");
  expect(titleOf(mapSpec(credit()))).toMatch(/% of Greenacre-adjusted inertia/);
  expect(titleOf(mapSpec(credit({ rare: 0.05 })))).toMatch(/% of Benzécri-adjusted inertia/);
  expect(screeSpec(result).data.values.map(({ total }) => total.toFixed(3))).toEqual(["0.894", "0.989", "1.000"]);
});

test("beyond 60 points the most telling are named, with their variable, and the chart counts the others", () => {
  const survey = credit({ drop: "guarantor" });
  const spec = mapSpec(survey);
  const names = layerOf(spec, "labels")
    .map(({ text }) => text)
    .join(" ");
  const [first, second] = survey.tables.dimensions.map(({ eigenvalue }) => eigenvalue);
  const weight = ({ contribDim1, contribDim2 }) => first * contribDim1 + second * contribDim2;
  for (const { variable, label } of survey.tables.categories.toSorted((a, b) => weight(b) - weight(a)).slice(0, 15))
    expect(names).toContain(`${variable}: ${label}`);
  const unnamed = survey.tables.categories.length - names.split(":").length + 1;
  expect(wordsOf(spec)).toContain(`${unnamed} of ${survey.tables.categories.length} categories are not named`);
  expect(JSON.stringify(mapSpec(survey))).toBe(JSON.stringify(spec));
});

test("a view filters, highlights and zooms, and says what it hides", () => {
  const survey = credit();
  const { categories } = survey.tables;
  const scene = mapScene(survey);
  const good = categories.filter(({ cos2Dim1, cos2Dim2 }) => cos2Dim1 + cos2Dim2 >= 0.25).length;
  const filtered = drawMap(scene, { minCos2: 0.25 }).spec;
  expect(layerOf(filtered, "points")).toHaveLength(good);
  expect(wordsOf(filtered)).toContain(`${categories.length - good} of ${categories.length} categories are hidden`);
  const names = layerOf(drawMap(scene, { highlight: "housing" }).spec, "labels").map(({ text }) => text);
  expect(names.sort()).toEqual(["housing: free", "housing: own", "housing: rent"]);
  expect(wordsOf(drawMap(scene, { zoom: { factor: 4, centre: [0, 0] } }).spec)).toContain("out of view");
});

test("a rare point that did not shape the axes is pinned to the border, and leaves the frame as it was", () => {
  const withPoint = (role, share) => {
    const made = madeUpSurvey(["a", "b", "c"], SCALE);
    made.tables.categories.push({ variable: "d", label: "far", role, share, dim1: -30, dim2: 10, dim3: 0 });
    return drawMap(mapScene(made));
  };
  const { spec, frame } = withPoint("supplementary", 0.002);
  expect(frame.scale / drawMap(mapScene(madeUpSurvey(["a", "b", "c"], SCALE))).frame.scale).toBeCloseTo(1, 2);
  const { x, y, tip } = layerOf(spec, "points").find((point) => point.tip.startsWith("far"));
  expect(y / x).toBeCloseTo(-1 / 3, 3);
  expect((x - frame.xDomain[0]) * frame.scale).toBeCloseTo(2, 1);
  expect(tip).toContain("Axis 1: −30.00, Axis 2: 10.00");
  expect(wordsOf(spec)).toContain("1 of 13 categories is rare and beyond the frame");
  for (const held of [withPoint("active", 0.002), withPoint("supplementary", 0.2)])
    expect(held.frame.xDomain[0]).toBeLessThan(-30);
});

test("a short answer shares the last line of its question", () => {
  const spec = mapSpec(madeUpSurvey(["Episode II Attack of the Clones and Friends (rank)", "b"], ["1", "2"]));
  expect(layerOf(spec, "labels").map(({ text }) => text)).toContain("Friends (rank): 1");
});

test("an ellipse follows its point through a scaling and a swap of the axes", () => {
  const spec = mapSpec(hairEye({ ellipses: true, replicates: 50 }), { scaling: "column-principal", axes: "2,1" });
  const outline = spec.layer[1].data.values.filter(({ line }) => line === 0).slice(1);
  for (const side of ["x", "y"])
    expect(total(outline.map((point) => point[side])) / outline.length).toBeCloseTo(rowsOf(spec)[0][side], 3);
});

test("a misspelt option, or an axis that a scene lacks, is refused", () => {
  expect(() => mapSpec(result, { scalng: "biplot" })).toThrow(/no option "scalng".*"scaling"/);
  expect(() => drawMap(mapScene(result), { axes: [1, 9] })).toThrow(/axis 9, but the result keeps 3/);
});

test("contribution bars lie on the side of their point", () => {
  const bar = contributionsSpec(result).data.values.find(({ tip }) => tip.startsWith("Black"));
  const { dim1, contribDim1 } = result.tables.rows[0];
  expect(bar.x).toBeCloseTo(Math.sign(dim1) * contribDim1, 4);
});

test("a table of many rows keeps its most telling points, over a cloud of the others", () => {
  const spec = mapSpec(
    twoWay(
      Array.from({ length: 20_000 }, (_, i) => `term ${i}`),
      BRANDS,
    ),
  );
  expect(layerOf(spec, "points")).toHaveLength(800);
  expect(wordsOf(spec)).toContain("Of 20,008 points, the 19,208 that weigh least");
  expect(JSON.stringify(spec).length).toBeLessThan(500_000);
});

test("a name goes where a user put it, with a line to its point, and no other name moves", () => {
  const [before, after] = [{}, { labelPlaces: { "rows=Red": [-60, 40], "no=such": [1, 1] } }].map((options) =>
    mapSpec(result, options),
  );
  const moved = layerOf(after, "labels").filter((label, i) => label.x !== layerOf(before, "labels")[i].x);
  expect(moved.map(({ text }) => text)).toEqual(["Red"]);
  const point = layerOf(after, "points").find(({ tip }) => tip.startsWith("Red"));
  expect([moved[0].x < point.x, moved[0].y < point.y]).toEqual([true, true]);
});

test("the map of a non-symmetric analysis is not called symmetric", () => {
  expect(mapScene(result).title).toMatch(/^Symmetric map/);
  expect(mapScene({ ...result, summary: { ...result.summary, tau: 0.1 } }).title).toMatch(/^Predictive map/);
});
