import { cutTo } from "./bytes.js";

const MAX_NAME_BYTES = 64;
const RESERVED = /^(?:all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with)$/i;

/** Names that SPSS accepts, and that differ in more than case. A name that is already so does not change. */
export function spssNames(names: readonly string[]): string[] {
  const wanted = names.map(legalName);
  const unchanged = new Set(names.filter((name, j) => name === wanted[j]).map((name) => name.toUpperCase()));
  const taken = new Set<string>();
  const lastCopy = new Map<string, number>();
  return wanted.map((base, j) => {
    const isFree = (name: string): boolean =>
      !taken.has(name.toUpperCase()) && (name === names[j] || !unchanged.has(name.toUpperCase()));
    let name = base;
    let copy = lastCopy.get(base) ?? 1;
    while (!isFree(name)) {
      const suffix = `_${++copy}`;
      name = cutTo(base, MAX_NAME_BYTES - suffix.length) + suffix;
    }
    lastCopy.set(base, copy);
    taken.add(name.toUpperCase());
    return name;
  });
}

function legalName(name: string): string {
  const words = name.split(/[^\p{L}\p{M}\p{Nd}._$#@]+/u).filter(Boolean);
  const joined = words.join("_");
  const started = /^[\p{L}@]/u.test(joined) && !RESERVED.test(joined) ? joined : `v_${joined}`;
  return cutTo(started, MAX_NAME_BYTES).replace(/\.+$/, "");
}
