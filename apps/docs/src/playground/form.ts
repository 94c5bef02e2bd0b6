// Turns declared options into a form. It knows some options by name, and no analysis.
import type { Layout, OptionDeclaration } from "@chimap/plugin";
import { asFlag, flagOf } from "@chimap/plugin/internal";
import { groupBy, spoken } from "@chimap/table/internal";
import type { Menu, Offer, Values } from "./protocol.js";

export interface Field {
  name: string;
  label: string;
  help: string;
  flag: string;
  declaration: OptionDeclaration;
  required: boolean;
  /** The heading that it is folded under. The common fields have none. */
  group?: string;
}

/** The options that most people want, in the order to show them. */
const COMMON: Record<Layout, string[]> = {
  records: ["rows", "columns", "target", "positive", "by", "against", "k", "vars", "drop", "sup", "weight", "count"],
  crosstab: ["k", "scaling", "supRows", "supColumns", "ellipses"],
};

/** Plain words, where an option's name is jargon or short for something. */
const LABELS: Record<string, string> = {
  rows: "Rows of the table",
  columns: "Columns of the table",
  target: "Column to predict",
  positive: "Answer to predict",
  by: "Compare groups of",
  against: "Test against",
  k: "Number of clusters",
  vars: "Columns to analyse",
  drop: "Columns to leave out",
  sup: "Supplementary columns",
  supNumeric: "Supplementary numbers",
  supRows: "Supplementary rows",
  supColumns: "Supplementary columns",
  color: "Colour people by",
  dims: "Axes to keep",
  ellipses: "Confidence ellipses",
  na: "Missing labels",
};

/** For options whose own help is about typing them. */
const HELP: Record<string, string> = {
  vars: "Tick some, or let chimap choose the questions and set drop-outs aside.",
  drop: "chimap chooses among the rest.",
  rows: "The question whose answers run down the side.",
  columns: "The question whose answers run across the top.",
  supRows: "Rows to show without letting them shape the map. Type their names, with commas between.",
  supColumns: "Columns to show without letting them shape the map. Type their names, with commas between.",
  weight: "A column that is plainly the sampling weight is found by itself.",
};

const OWN = "Analysis";

/** A two-way analysis takes records too, once it is told which two columns to cross. */
export function fits(offer: Offer, layout: Layout): boolean {
  return offer.layouts.includes(layout) || (layout === "records" && "rows" in offer.options);
}

/** What to run on a file before anything is asked. */
export function firstOffer({ analyses }: Menu, layout: Layout): Offer {
  return analyses.find(({ maps, layouts }) => maps && layouts.includes(layout)) ?? analyses[0];
}

export function fieldsOf(menu: Menu, offer: Offer, layout: Layout): Field[] {
  const crosses = !offer.layouts.includes(layout);
  const headed = [[OWN, offer.options] as const, ...Object.entries(menu.shared)];
  const fields = headed.flatMap(([heading, options]) =>
    Object.entries(options).flatMap(([name, declaration]): Field[] => {
      // The page lays out its own charts, and asks about the file's layout elsewhere.
      if (declaration.type === "object" || declaration.type === "model" || name === "width") return [];
      if (name === "layout" && asksLayout(offer)) return [];
      if (layout === "crosstab" && (picksColumns(declaration) || declaration.group?.startsWith("Survey"))) return [];
      const ofTable = name === "rows" || name === "columns";
      const required = Boolean(declaration.required) || (crosses && ofTable);
      const common = required || (COMMON[layout].includes(name) && !ofTable);
      const group = common ? undefined : (declaration.group?.split(",")[0] ?? heading);
      return [
        {
          name,
          label: labelOf(name, declaration),
          help: HELP[name] ?? spoken(declaration.help, asFlag),
          flag: typedFlag(name, declaration),
          declaration,
          required,
          group,
        },
      ];
    }),
  );
  const rank = ({ name, group, required }: Field): number =>
    group ? Infinity : required ? -1 : COMMON[layout].indexOf(name);
  return fields.sort((a, b) => rank(a) - rank(b) || 0);
}

export function groupsOf(fields: Field[]): [heading: string | undefined, fields: Field[]][] {
  return [...groupBy(fields, ({ group }) => group)];
}

/** The values that an analysis takes, out of all that were filled in. */
export function optionsFor(menu: Menu, offer: Offer, layout: Layout, values: Values): Values {
  const given = fieldsOf(menu, offer, layout).flatMap(({ name }) =>
    values[name] === undefined ? [] : [[name, values[name]]],
  );
  const crossed = given.some(([name]) => name === "rows");
  return { ...Object.fromEntries(given), ...(!crossed && asksLayout(offer) ? { layout } : {}) };
}

/** The values to keep on a change of analysis. One that would act from a folded part of the new form is dropped. */
export function carriedOver(values: Values, fields: Field[]): Values {
  const hidden = new Set(fields.filter(({ group }) => group === OWN).map(({ name }) => name));
  return Object.fromEntries(Object.entries(values).filter(([name]) => !hidden.has(name)));
}

/** Whether an option's values are the names of columns. One with a placeholder of its own takes something else. */
export function picksColumns({ type, placeholder }: OptionDeclaration): boolean {
  return (type === "column" || type === "columns") && placeholder === undefined;
}

/** A message with the form's labels in place of flags, and the fields that it names. Quoted text is the user's, and stays. */
export function inFormWords(message: string, fields: Field[]): { text: string; named: Field[] } {
  const named = new Set<Field>();
  const text = message.replace(/"(?:[^"\\]|\\.)*"|--[a-z][a-z-]*/g, (word) => {
    const field = fields.find(({ flag }) => flag === word);
    if (field) named.add(field);
    return field ? `“${field.label}”` : word;
  });
  return { text, named: [...named] };
}

function asksLayout({ options: { layout } }: Offer): boolean {
  return layout?.type === "choice" && layout.choices.includes("crosstab");
}

/** A switch that is on by default is offered as its opposite, which is what its help describes. */
export function isOnByDefault(declaration: OptionDeclaration): boolean {
  return declaration.type === "boolean" && declaration.default === true;
}

function typedFlag(name: string, declaration: OptionDeclaration): string {
  return isOnByDefault(declaration) ? flagOf(name).replace("--", "--no-") : flagOf(name);
}

function labelOf(name: string, declaration: OptionDeclaration): string {
  const words = typedFlag(name, declaration).slice(2).replaceAll("-", " ");
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}
