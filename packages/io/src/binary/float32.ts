/** The shortest decimal that is stored as this 4-byte float: 0.1, not 0.10000000149011612. */
export function spellFloat32(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  for (let digits = 6; ; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
}
