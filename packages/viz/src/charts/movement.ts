import { axesOption, keptAxes, perAxis } from "../axes.js";
import { groupBy } from "@chimap/table/internal";
import { drawMap } from "../map/draw.js";
import type { MapPoint } from "../map/scene.js";
import { movementWords } from "../phrases/movement.js";
import { isTwoWay } from "../points.js";
import { rounded, sentences, widthOption } from "../spec.js";
import { hasTable, labelOf, recordsOf } from "../tables.js";
import type { PlainChart } from "./chart.js";
import { mapScene } from "./map.js";

const options = { ...axesOption, ...widthOption };

export const movementChart: PlainChart<typeof options> = {
  name: "movement",
  description: "It maps each row in each wave, with an arrow from one wave to the next.",
  options,
  fits: (result) => isTwoWay(result) && hasTable(result, "waves", ["label", "wave", "dim1"]),
  draw(result, { axes, width }) {
    const scene = mapScene(result, axes);
    const rowCount = recordsOf(result, "rows").length;
    const [{ variable, color, shape }] = scene.points;
    const records = recordsOf(result, "waves");
    const points: MapPoint[] = scene.points.slice(rowCount);
    const paths = [...groupBy(records, ({ label }) => label).values()].map((own) =>
      own.map((record, k) => {
        const isLatest = k === own.length - 1;
        const at = (perAxis(record, "dim", keptAxes(result, "waves")) ?? []).map((value) => rounded(value));
        const details = [labelOf(record.wave)];
        const label = labelOf(record.label);
        return points.push({ label, variable, color, shape, at, details, hollow: !isLatest, unnamed: !isLatest }) - 1;
      }),
    );
    const waves = [...new Set(records.map(({ wave }) => labelOf(wave)))];
    const span = { first: waves[0], last: waves[waves.length - 1] };
    return drawMap(
      {
        ...scene,
        title: movementWords.title(span),
        caption: sentences(movementWords.caption(), scene.caption),
        points,
        paths,
        directed: true,
        ellipses: [],
        key: [
          ...(scene.key ?? []).slice(0, 2),
          { name: movementWords.earlier(), color: color ?? "", shape, hollow: true },
        ],
      },
      { width },
    );
  },
};
