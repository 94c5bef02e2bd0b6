// A label alone changes no number: under any labels, a file gives the numbers of neutral ones, or a question is asked.
import { createRandom, randomNormal } from "@chimap/numeric";
import { range, sum } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

/** Set SCALE=25 for a longer search. */
const SCALE = Number(process.env.SCALE ?? 1);
const WORDS =
  `SD|SE|N|NA|Total|Subtotal|Grand Total|All|Overall|Sum|Mean|Median|Avg|Average|Base|Sample|Cases|NET|Net income|Top 2|%|
Percent|1 percent cream|of which|Missing|None|Other|Unknown|No response|Refused|Don't know|Test|spam|Preview|weight|wt|Count|Freq|Number|id|No.|
name|email|Comments|Notes|Source|Date|Status|Progress|Finished|age|score|Gesamt|Summe|Mittelwert|Durchschnitt|Anzahl|Anteil|Gewicht|davon|
Keine Angabe|Quelle|Ensemble|Moyenne|Effectif|Poids|dont|Sans réponse|NSP|Media|Suma|Todos|Peso|Frecuencia|Porcentaje|No contesta|Fuente|
Totale|Média|Não sabe|Totaal|Итого|合計`.split(/\|\n?/);

function drawer(seed) {
  const random = createRandom(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  function words(count, from = WORDS) {
    const left = [...from];
    return range(count).map(() => left.splice(between(0, left.length - 1), 1)[0]);
  }
  return { random, between, words, normal: () => randomNormal(random) };
}

const neutral = (stem, count) => range(count).map((i) => `${stem}${"bcdfghjklm"[i]}o`);
const bytesOf = (rows) => new TextEncoder().encode(rows.map((row) => `${row.join(",")}\n`).join(""));

/** The numbers, or "asked". Any other refusal is itself the outcome. */
async function outcome(rows, numbersOf) {
  try {
    return await numbersOf(await open(bytesOf(rows)));
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return error.questions ? "asked" : error.code;
  }
}

describe("tables", () => {
  const count = ({ normal }, mean) => Math.max(0, Math.round(mean + Math.sqrt(mean) * normal()));
  const asShares = (row, digits) => row.map((value) => Number(((100 * value) / sum(row)).toFixed(digits)));
  const KINDS = {
    "tiny counts": (draw, width) => range(width).map(() => draw.between(0, 6)),
    "round counts": (draw, width) => range(width).map(() => 5 * draw.between(1, 12)),
    "like counts": (draw, width) => range(width).map(() => count(draw, 30)),
    "unlike counts": (draw, width) => {
      const size = 40 * Math.exp(1.2 * draw.normal());
      return range(width).map(() => 1 + count(draw, size * Math.exp(0.3 * draw.normal())));
    },
    "weighted counts": (draw, width) => range(width).map(() => draw.between(10, 3000) / 10),
    "row percentages": (draw, width) =>
      asShares(
        range(width).map(() => draw.between(5, 60)),
        width % 2,
      ),
    "shares in full": (draw, width) => {
      const counts = range(width).map(() => draw.between(1, 60));
      return counts.map((value) => value / sum(counts));
    },
  };
  const read = async (study) => {
    const { values, percent } = await (await study.source()).crosstab({});
    return { values: [...values], percent };
  };
  const laidOut = (cells, [corner, ...names], labels) => [
    [corner, ...names],
    ...cells.map((row, i) => [labels[i], ...row]),
  ];

  test.each(Object.keys(KINDS))("of %s", async (kind) => {
    const draw = drawer(kind.length * 31 + kind.charCodeAt(0));
    const runs = 60 * SCALE;
    const asked = { plain: 0, labelled: 0 };
    for (let run = 0; run < runs; run++) {
      const height = draw.between(2, 8);
      const width = draw.between(2, 7);
      const cells = range(height).map(() => KINDS[kind](draw, width));
      const plain = await outcome(laidOut(cells, neutral("k", width + 1), neutral("r", height)), read);
      // From one label in five to all of them.
      const some = (plainOnes) =>
        draw.words(plainOnes.length).map((word, i) => (5 * draw.random() <= 1 + (run % 5) ? word : plainOnes[i]));
      const rows = laidOut(cells, some(neutral("k", width + 1)), some(neutral("r", height)));
      const labelled = await outcome(rows, read);
      if (plain === "asked") asked.plain++;
      else expect.soft(plain.values, JSON.stringify(cells)).toEqual(cells.flat());
      if (labelled === "asked") asked.labelled++;
      else if (plain !== "asked") expect.soft(labelled, rows.join("\n")).toEqual(plain);
    }
    if (SCALE > 1) console.log(kind, runs, asked);
    // Asking every time would pass too.
    expect(asked.plain / runs).toBeLessThan(0.04);
    expect(asked.labelled / runs).toBeLessThan(0.5);
  });
});

describe("records that are no survey's", () => {
  /** A column's cells as codes of answers, or as numbers. */
  const KINDS = [
    ({ between, random }, rows) => {
      const size = between(2, 5);
      return { size, cells: range(rows).map(() => Math.floor(size * random() ** 1.5)) };
    },
    ({ between }, rows) => ({ cells: range(rows).map(() => between(1, 4)) }),
    ({ between }, rows) => ({ cells: range(rows).map(() => between(0, 1)) }),
    ({ normal }, rows) => ({ cells: range(rows).map(() => Math.exp(0.4 * normal()).toFixed(2)) }),
  ];
  // A bare NA is how R and its kin write a missing answer, so as an answer it is more than a label.
  const ANSWERS = WORDS.filter((word) => word !== "NA");
  const NUMBER_NAMES = "weight wt N Count Freq Number id Progress Finished Gewicht Anzahl Poids Effectif Peso".split(
    " ",
  );
  const sorted = (numbers) => numbers.map((value) => value?.toFixed(6)).sort();
  async function read(study) {
    const { summary, tables } = await study.run("mca", { tables: "dimensions" });
    const { answers } = (await study.run("toplines", { tables: "answers" })).tables;
    const shares = answers.filter(({ by }) => by === null).map(({ share }) => share);
    return {
      n: summary.n,
      axes: sorted(tables.dimensions.map(({ eigenvalue }) => eigenvalue)),
      shares: sorted(shares),
    };
  }
  function laidOut(columns, names, answersFor) {
    const labels = columns.map(({ size }, j) => size && answersFor(size, j));
    const rows = columns[0].cells.map((_, i) => columns.map(({ cells }, j) => labels[j]?.[cells[i]] ?? cells[i]));
    return [names, ...rows];
  }

  test("keep their numbers", async () => {
    const draw = drawer(7);
    const runs = 16 * SCALE;
    let asked = 0;
    for (let run = 0; run < runs; run++) {
      const rows = draw.between(40, 120);
      const kinds = range(draw.between(3, 6)).map((j) => (j < 2 || draw.random() < 0.5 ? 0 : draw.between(1, 3)));
      const columns = kinds.map((kind) => KINDS[kind](draw, rows));
      const plain = await outcome(
        laidOut(columns, neutral("v", columns.length), (size, j) => neutral(`${"pqrstu"[j]}a`, size)),
        read,
      );
      const ofNumbers = draw.words(columns.length, NUMBER_NAMES);
      const others = draw.words(
        columns.length,
        WORDS.filter((word) => !ofNumbers.includes(word)),
      );
      const names = kinds.map((kind, j) => (kind ? ofNumbers[j] : others[j]));
      const file = laidOut(columns, names, (size) => draw.words(size, ANSWERS));
      const labelled = await outcome(file, read);
      expect(plain.n).toBe(rows);
      if (labelled === "asked") asked++;
      else expect.soft(labelled, file.slice(0, 6).join("\n")).toEqual(plain);
    }
    if (SCALE > 1) console.log("records", runs, asked);
    expect(asked / runs).toBeLessThan(0.2);
  });
});
