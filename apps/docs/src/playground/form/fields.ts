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

/** For options whose own help is about typing them. */
const HELP: Partial<Record<string, string>> = {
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

/** A two-way analysis takes records too, once it is told which two columns to cross. */
export function fits(offer: Offer, layout: Layout): boolean {
  if (Object.values(offer.options).some(({ type, required }) => required && type === "model")) return false;
  return offer.layouts.includes(layout) || (layout === "records" && "rows" in offer.options);
}

/** A view's own fields: those to show, the required ones first, and those to fold away. */
export function formOf(offer: Offer, layout: Layout): { main: Field[]; more: Field[] } {
  const crosses = !offer.layouts.includes(layout);
  const isSide = ({ name }: Field): boolean => name === "rows" || name === "columns";
  const fields = fieldsOf(offer.options, offer.name)
    .filter(({ declaration }) => layout === "records" || !picksColumns(declaration))
    .map((field) => ({ ...field, required: field.required || (crosses && isSide(field)) }));
  const isMain = (field: Field): boolean => {
    if (field.required) return true;
    if (isSide(field) || (layout === "records" && !crosses && /^sup(Rows|Columns)$/.test(field.name))) return false;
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
  const anywhere =
    sharedOptions(menu)[name] ?? (["totals", "values"].includes(name) ? firstDeclared(menu, name) : undefined);
  return anywhere && fieldsOf({ [name]: anywhere })[0];
}

function firstDeclared({ offers }: Menu, name: string): OptionDeclaration | undefined {
  return offers.find(({ options }) => name in options)?.options[name];
}

/** Every option under its bare name. */
export function allOptions(menu: Menu): OptionDeclarations {
  return Object.assign({}, ...menu.offers.map(({ options }) => options), sharedOptions(menu));
}
