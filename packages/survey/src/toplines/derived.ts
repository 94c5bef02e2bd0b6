import { wait, type Source, type Steps } from "@chimap/plugin";
import { parseCondition, selectCategories } from "@chimap/source";
import { quote } from "@chimap/table";
import type { Codebook } from "../codebook/entries.js";
import * as messages from "../messages/toplines.js";
import type { Banner } from "./banner.js";

/** The codebook's variables that are made from others. A case is in the first group whose conditions it meets. */
export function* readDerived(source: Source, codebook: Codebook): Steps<Banner[]> {
  const banners: Banner[] = [];
  for (const { name, derived } of codebook.values()) {
    if (!derived) continue;
    if (source.names.includes(name)) throw messages.derivedNameTaken({ column: name });
    const parsed = derived.map(({ parts }) => parts.map((text) => parseCondition(source.names, text)));
    const names = [...new Set(parsed.flat().map(({ variable }) => variable))];
    if (!names.length) throw messages.derivedFromNothing({ column: name });
    const variables = yield* wait(source.variables(names));
    const tests = parsed.map((conditions) =>
      conditions.map(({ variable, labels, negate }) => {
        const at = names.indexOf(variable);
        const chosen = selectCategories(variables[at], labels, `In the codebook, ${quote(name)}:`);
        // A missing answer meets only a condition that asks for it.
        const passes = variables[at].labels.map((label, code) =>
          negate ? label !== null && !chosen.includes(code) : chosen.includes(code),
        );
        return (codes: readonly number[]): boolean => passes[codes[at]];
      }),
    );
    banners.push({
      name,
      groups: derived.map((group) => group.name),
      variables: names,
      overlapping: false,
      groupsOf(codes) {
        const answeredAll = variables.every(({ labels }, at) => labels[codes[at]] !== null);
        const group = tests.findIndex((own) => (own.length ? own.every((test) => test(codes)) : answeredAll));
        return group < 0 ? undefined : [group];
      },
    });
  }
  return banners;
}
