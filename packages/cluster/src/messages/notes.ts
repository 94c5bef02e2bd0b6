import { formatCount, formatShare, listOf, note, option, plural, quote, quoteAll, say, type Note } from "@chimap/table";
import { skipping } from "./reasons.js";

export function noClusters(): Note {
  return note(
    "no-clusters",
    {},
    {
      text: "The data has no real segments: unrelated answers give as much structure.",
      detail: "The groups shown are arbitrary, so do not report them as segments.",
    },
  );
}

export function weakClusters(): Note {
  return note(
    "weak-clusters",
    {},
    {
      text: "The segments are weak: they overlap, or change under resampling.",
      detail: "Read them as one convenient way to cut the data, not as distinct types.",
    },
  );
}

export function continuum(): Note {
  return note(
    "continuum",
    {},
    {
      text: "The data is a continuum: its cases differ by degree, with no distinct types.",
      detail: "The segments are a convenient way to cut it, not a discovery.",
    },
  );
}

export function clustersFromMissing(): Note {
  return note(
    "clusters-from-missing",
    {},
    {
      text: skipping(),
      advice: say`Leave out the questions that many skip with ${option("drop")}, or the incomplete rows with ${option("missing", "drop")}.`,
    },
  );
}

export function descriptiveVtests(params: { layout: "records" | "crosstab" }): Note {
  const ofRecords = {
    text: "The segments were made to differ on the active variables, so v-tests on those describe and do not test.",
    detail: "Those on supplementary variables are tests.",
  };
  const ofRows = { text: "The groups were made to differ on the columns, so their v-tests describe and do not test." };
  return note("descriptive-vtests", params, params.layout === "records" ? ofRecords : ofRows);
}

export function sampled(params: { rows: number }): Note {
  return note("sampled", params, {
    text: `The segments were found in a random sample of ${formatCount(params.rows)} rows, and then fitted to every row.`,
    detail: "Sizes and profiles are of every row; silhouettes, ellipses and typical rows are of the sample.",
  });
}

export function tinyCluster(params: { clusters: number[]; leastCases: number; saved: boolean }): Note {
  const numbers = listOf(params.clusters.map(String));
  const subject = params.clusters.length > 1 ? `Segments ${numbers} have` : `Segment ${numbers} has`;
  const text = `${subject} fewer than ${params.leastCases} cases, whose own answers show in the modes and profiles tables.`;
  if (params.saved) return note("tiny-cluster", params, { text, detail: "They show in the model too." });
  return note("tiny-cluster", params, {
    text,
    advice: say`So there is no model to save: lower ${option("k")}, or use ${option("allowTiny", true)}.`,
  });
}

export function missingCategory(): Note {
  const text = "A missing answer counts as an answer, so rows that skipped the same questions are alike.";
  return note("missing-category", {}, { text });
}

export function noMap(params: { mostCategories: number }): Note {
  return note("no-map", params, {
    text: `The segments are not placed on a map, as there are over ${formatCount(params.mostCategories)} categories.`,
  });
}

export function preClustered(params: { tips: number }): Note {
  return note("pre-clustered", params, {
    text: `The tree starts from ${formatCount(params.tips)} small groups of near rows, not from single rows.`,
  });
}

export function nearestCentre(): Note {
  const text = "The tree holds only the sample, so every row is assigned to the nearest centre of its cut.";
  return note("nearest-centre", {}, { text });
}

export function straysFromCentre(params: { rows: number }): Note {
  return note("not-nearest-centre", params, {
    text: "The segments are as cut from the tree.",
    detail: `A saved model assigns rows to the nearest centre, which is another segment's for ${plural(params.rows, "row")} here.`,
  });
}

export function modelNotConsolidated(): Note {
  return note(
    "not-nearest-centre",
    {},
    {
      text: "The model's segments were kept as they were cut from the tree.",
      detail: "Rows go to the nearest centre, which can differ from that cut.",
    },
  );
}

export function answeredTooLittle(params: { leftOut: number; atLeast: number; variables: number }): Note {
  const few = params.atLeast === 1 ? "none" : `fewer than ${params.atLeast}`;
  return note("answered-too-little", params, {
    text: `No segment is given to ${plural(params.leftOut, "row")} that answered ${few} of the ${plural(params.variables, "question")}.`,
    advice: say`Use ${option("minAnswered")} to change that.`,
  });
}

export function gridHeldBack(params: { question: string; items: number; votes: number }): Note {
  return note("grid-held-back", params, {
    text: `The ${params.items} items of ${quote(params.question)} together count as ${formatCount(params.votes)} questions in the segments, so that they do not outvote the others.`,
    advice: say`Use ${option("variableWeight")} to change that.`,
  });
}

export function ratingsOrdered(params: { ratings: number; relative: number }): Note {
  const text = `The segments take ${plural(params.ratings, "scale")} as ordered, with even steps.`;
  if (params.relative) {
    const detail = `For ${formatCount(params.relative)} of them, each person's average rating is taken out.`;
    return note("ratings-ordered", params, { text, detail });
  }
  const advice = say`Use ${option("ratings", "relative")} to take out each person's habit of rating high or low.`;
  return note("ratings-ordered", params, { text, advice });
}

export function notSettled(params: { steps: number }): Note {
  return note("classes-not-settled", params, {
    text: `The classes were still moving after ${plural(params.steps, "step")}, which happens when the data hardly tells some of them apart.`,
    advice: say`Try a lower ${option("k")}.`,
  });
}

export function foundOnce(params: { searches: number }): Note {
  return note("classes-found-once", params, {
    text: `Only one of ${params.searches} searches found these classes, so there may be others that fit better.`,
    advice: say`Search for longer with ${option("swaps", 5000)}.`,
  });
}

export function notIdentified(params: { parameters: number }): Note {
  return note("classes-not-identified", params, {
    text: `The classes have ${plural(params.parameters, "parameter")}, more than this data can settle, so others would fit it as well.`,
    advice: say`Try a lower ${option("k")}.`,
  });
}

export function accuracyNotReached(params: { wanted: number; best: number; longest: number }): Note {
  return note("accuracy-not-reached", params, {
    text: `No tool of up to ${plural(params.longest, "question")} is right for ${formatShare(params.wanted, 0)} of people, so this is the shortest that comes near the best, ${formatShare(params.best, 0)}.`,
  });
}

export function numbersUnused(params: { columns: string[] }): Note {
  return note("numbers-unused", params, {
    text: `These numbers do not shape the segments: ${quoteAll(params.columns)}.`,
    advice: say`Cut them into groups with ${option("bin")}, or give them to k-modes with ${option("numeric")}.`,
  });
}

export function nameMoved(params: { name: string; from: number; to: number }): Note {
  return note("name-moved", params, {
    text: `The name ${quote(params.name)} goes to segment ${params.to}, which now answers as segment ${params.from} did when it was named.`,
  });
}

export function nameDropped(params: { name: string }): Note {
  return note("name-dropped", params, {
    text: `The name ${quote(params.name)} is not used, as no one segment answers as the people who were given it.`,
  });
}
