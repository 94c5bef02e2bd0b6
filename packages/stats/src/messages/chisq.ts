import { fault, formatCount, note, option, quoteAll, say, type InputError, type Note, type Text } from "@chimap/table";

export function percentages(): InputError {
  return fault(
    "percentages",
    {},
    {
      text: "The cells look like percentages, and a test needs numbers of cases.",
      advice: say`Give the counts instead. If these are counts after all, say so with ${option("values", "counts")}.`,
    },
  );
}

export function notTestable({ reason, advice }: { reason: string; advice?: Text }): Note {
  return note("not-testable", {}, { text: "There is no p-value.", detail: reason, advice });
}

export function sparseTable(): Note {
  return note(
    "sparse-table",
    {},
    {
      text: "Expected counts are too small for this test, so its p-value may be far off.",
      advice: say`Leave out ${option("test")} for a safe choice.`,
    },
  );
}

export function fractionalCounts(): Note {
  return note(
    "fractional-counts",
    {},
    {
      text: "Some counts are not whole, and the test takes them for numbers of cases.",
      detail: "If they are sums of sampling weights, it is not valid.",
      advice: say`In that case, give the records with ${option("weight")}.`,
    },
  );
}

export function tablesLeftOut(params: { tables: string[]; mostCells: number; mostPoints: number }): Note {
  return note("table-left-out", params, {
    text: `Too large to list: ${params.tables.join(", ")}.`,
    detail: `The limits are ${formatCount(params.mostCells)} cells, and for distances, ${params.mostPoints} rows or columns.`,
  });
}

export function alphabetical(params: { columns: string[] }): Note {
  return note("alphabetical-order", params, {
    text: `The answers to ${quoteAll(params.columns)} are in alphabetical order, which sets the sign of phi and the side of the odds ratio.`,
    advice: say`Give ${option("order")}, or use open(), which recognises scales.`,
  });
}
