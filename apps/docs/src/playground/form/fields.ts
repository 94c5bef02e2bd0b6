// Turns declared options into a form.
import type { Layout, OptionDeclaration, OptionDeclarations } from "@chimap/plugin";
import { spoken } from "@chimap/table/internal";
import { scoped } from "../project/project.js";
import type { Menu, Offer } from "../protocol.js";
import { inFormWords, labelOf, picksColumns } from "./labels.js";

export interface Field {
  /** Where the project keeps its value. */
  key: string;
  name: string;
  label: string;
  help: string;
  declaration: OptionDeclaration;
  required: boolean;
}

/** The options that most people want, besides those that are declared as common. */
const COMMON = ["rows", "columns", "target", "positive", "by", "against", "k", "color", "supRows", "supColumns"];

const FOR_CROSSTABS = ["totals", "values"];

/** The other options of `segments` belong to one method, whose own view has them. */
const FOR_SEGMENTS =
  "k using vars drop sup numeric ratings missing variableWeight minAnswered judge supRows supColumns totals values".split(
    " ",
  );

/** For options whose own help is about typing them. */
const HELP: Partial<Record<string, string>> = {
  adjust: "Among many tests, some pass by chance alone.",
  colors: "The first is for headings and bars, and the second for the low side of a scale.",
  k: "Leave it empty to have the best number found, or type one.",
  lang: "By default, that of the questionnaire.",
  missing: "What becomes of a question that someone did not answer.",
  passive: "They still appear on the map.",
  positive: "By default, the second of two answers, or each of several in turn.",
  scaling: "It changes how the points are spread, and not the result.",
  target: "The other questions are used to predict it.",
  test: "By default, the one that suits the counts and the weights.",
  title: "By default, from the file’s name.",
  variableWeight: "The others count as 1.",
  vars: "Tick some, or leave this empty to use every question that suits.",
  by: "Each of its groups is set against the others.",
  color: "On the map of people, further down.",
  drop: "For this view alone.",
  rows: "The question whose answers run down the side.",
  columns: "The question whose answers run across the top.",
  supRows: "Type their names, with commas between.",
  supColumns: "Type their names, with commas between.",
  weight: "A column that is plainly the weight is found by itself.",
};

/** With a `view`, they are that view's own. */
export function fieldsOf(declared: OptionDeclarations, view?: string): Field[] {
  return Object.entries(declared)
    .filter(([, { type }]) => !["object", "model", "table"].includes(type))
    .map(([name, declaration]) => ({
      key: view === undefined ? name : scoped(view, name),
      name,
      label: labelOf(name),
      help: HELP[name] ?? spoken(declaration.help, inFormWords),
      declaration,
      required: Boolean(declaration.required),
    }));
}

/** The key of another option of the same view. */
export function keyBeside({ key, name }: Field, other: string): string {
  return key.slice(0, -name.length) + other;
}

/** A two-way analysis takes records too, once it is told which two columns to cross. */
export function fits(offer: Offer, layout: Layout): boolean {
  return offer.layouts.includes(layout) || (layout === "records" && "rows" in offer.options);
}

/** A view's own fields: those to show, the required ones first, and those to fold away. */
export function formOf(offer: Offer, layout: Layout): { main: Field[]; more: Field[] } {
  const crosses = !offer.layouts.includes(layout);
  const isSide = ({ name }: Field): boolean => name === "rows" || name === "columns";
  const fields = fieldsOf(offer.options, offer.name)
    .filter(({ declaration }) => layout === "records" || !picksColumns(declaration))
    .filter(({ name }) => layout === "crosstab" || !FOR_CROSSTABS.includes(name))
    .filter(({ name }) => layout === "crosstab" || crosses || !/^(sup|subset)(Rows|Columns)$/.test(name))
    // Segments are named where they are listed.
    .filter(({ name }) => !(offer.groups && name === "name"))
    .filter(({ name }) => offer.name !== "segments" || FOR_SEGMENTS.includes(name))
    .map((field) => ({ ...field, required: field.required || (crosses && isSide(field)) }))
    // With no questions named, this analysis takes the file for a square table.
    .map((field) =>
      field.key === scoped("paired", "vars")
        ? { ...field, required: true, help: "Tick two or more that have the same answers." }
        : field,
    );
  const isMain = (field: Field): boolean => {
    if (field.required) return true;
    if (isSide(field)) return false;
    return Boolean(field.declaration.common) || COMMON.includes(field.name);
  };
  return {
    main: fields.filter(isMain).sort((a, b) => Number(b.required) - Number(a.required)),
    more: fields.filter((field) => !isMain(field)),
  };
}

function sharedOptions({ shared }: Menu): OptionDeclarations {
  return Object.assign({}, ...Object.values(shared));
}

/** The control for an option that a message names: the view's own, or else the whole project's. */
export function fieldNamed(menu: Menu, name: string, view?: string): Field | undefined {
  const own = menu.offers.find((offer) => offer.name === view)?.options[name];
  if (own) return fieldsOf({ [name]: own }, view)[0];
  const anywhere = sharedOptions(menu)[name] ?? (FOR_CROSSTABS.includes(name) ? firstDeclared(menu, name) : undefined);
  return anywhere && fieldsOf({ [name]: anywhere })[0];
}

function firstDeclared({ offers }: Menu, name: string): OptionDeclaration | undefined {
  return offers.find(({ options }) => name in options)?.options[name];
}

/** Every option under its bare name. */
export function allOptions(menu: Menu): OptionDeclarations {
  return Object.assign({}, ...menu.offers.map(({ options }) => options), sharedOptions(menu));
}
