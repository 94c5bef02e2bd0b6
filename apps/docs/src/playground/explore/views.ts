import type { Layout } from "@chimap/plugin";
import { fits } from "../form/fields.js";
import type { Menu, Offer } from "../protocol.js";

/** The views that most jobs need, in order, each named by what it answers. Any other analysis goes by its own title. */
const MAIN: Record<Layout, Partial<Record<string, string>>> = {
  records: {
    toplines: "What did people answer?",
    screen: "Which questions go together?",
    mca: "How do the answers hang together?",
    famd: "How do numbers and answers hang together?",
    segments: "What kinds of people are there?",
    classify: "What drives an outcome?",
    profile: "What sets a group apart?",
    ca: "Which answers to two questions go together?",
    inspect: "How good is the sample?",
  },
  crosstab: {
    ca: "Which rows go with which columns?",
    chisq: "Is the pattern more than chance?",
    segments: "Which rows are alike?",
  },
};

export function titleOf(offer: Offer, layout: Layout): string {
  return MAIN[layout][offer.name] ?? offer.title;
}

export function viewsOf({ offers }: Menu, layout: Layout): { main: Offer[]; others: Offer[] } {
  const fitting = offers.filter((offer) => fits(offer, layout));
  const main = Object.keys(MAIN[layout]).flatMap((name) => fitting.filter((offer) => offer.name === name));
  return { main, others: fitting.filter((offer) => !main.includes(offer)) };
}
