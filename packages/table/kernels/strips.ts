// The inner loops of src/count/strips.ts, which explains the method.

/** The rows that are added in one step. */
const STEP: u32 = 8;
/** The most whole steps whose count fits in a byte. */
const BATCH: u32 = 248;

/**
 * Lists the rows in order of their codes, and writes where each code's list ends. Lists are padded to whole steps with
 * the row after the last, which is blank in every strip.
 */
export function sortRows(order: usize, ends: usize, size: u32, codes: usize, rowCount: u32): void {
  memory.fill(ends, 0, 4 * size);
  for (let row: u32 = 0; row < rowCount; row++) {
    const at = ends + 4 * load<u8>(codes + row);
    store<u32>(at, load<u32>(at) + 1);
  }
  for (let code: u32 = 0, next: u32 = 0; code < size; code++) {
    const count = load<u32>(ends + 4 * code);
    for (let padded = count; padded % STEP; padded++) store<u16>(order + 2 * next++, rowCount);
    store<u32>(ends + 4 * code, next);
    next += count;
  }
  for (let row: u32 = 0; row < rowCount; row++) {
    const at = ends + 4 * load<u8>(codes + row);
    const place = load<u32>(at);
    store<u16>(order + 2 * place, row);
    store<u32>(at, place + 1);
  }
}

/** Adds to each row of the strip the bits that its code stands for. */
export function markStrip(strip: usize, masks: usize, codes: usize, rowCount: u32): void {
  for (let row: u32 = 0; row < rowCount; row++) {
    const at = strip + 16 * row;
    v128.store(at, v128.or(v128.load(at), v128.load(masks + 16 * load<u8>(codes + row))));
  }
}

/**
 * For each code, counts the strip's bits over the code's rows, and adds the 128 counts to the rows of `totals` that
 * `lanes` lists for it, one for each member of the block.
 */
export function countStrip(
  order: usize,
  ends: usize,
  size: u32,
  strip: usize,
  lanes: usize,
  batch: usize,
  totals: usize,
  members: u32,
): void {
  for (let code: u32 = 0, start: u32 = 0; code < size; code++) {
    const end = load<u32>(ends + 4 * code);
    while (start < end) {
      const stop = min(end, start + BATCH);
      countBits(strip, order + 2 * start, order + 2 * stop, batch);
      for (let member: u32 = 0; member < members; member++)
        addBytes(totals + 256 * load<u8>(lanes + code * members + member), batch);
      start = stop;
    }
  }
}

/** What a full adder carries. */
function majority(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

function parity(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function rowAt(strip: usize, listed: usize): v128 {
  return v128.load(strip + 16 * load<u16>(listed));
}

/**
 * Counts each of the 128 bits over the listed rows. The counts are kept as binary digits, one vector a digit, and added
 * to by a tree of full adders (Harley and Seal's method, in Warren, Hacker's Delight, 5-1).
 */
function countBits(strip: usize, from: usize, to: usize, counts: usize): void {
  const zero = i8x16.splat(0);
  let ones = zero,
    twos = zero,
    fours = zero,
    d8 = zero,
    d16 = zero,
    d32 = zero,
    d64 = zero,
    d128 = zero;
  for (let at = from; at < to; at += 2 * STEP) {
    let a = rowAt(strip, at);
    let b = rowAt(strip, at + 2);
    const twosA = majority(a, b, ones);
    ones = parity(a, b, ones);
    a = rowAt(strip, at + 4);
    b = rowAt(strip, at + 6);
    const twosB = majority(a, b, ones);
    ones = parity(a, b, ones);
    const foursA = majority(twosA, twosB, twos);
    twos = parity(twosA, twosB, twos);

    a = rowAt(strip, at + 8);
    b = rowAt(strip, at + 10);
    const twosC = majority(a, b, ones);
    ones = parity(a, b, ones);
    a = rowAt(strip, at + 12);
    b = rowAt(strip, at + 14);
    const twosD = majority(a, b, ones);
    ones = parity(a, b, ones);
    const foursB = majority(twosC, twosD, twos);
    twos = parity(twosC, twosD, twos);

    const carry8 = majority(foursA, foursB, fours);
    fours = parity(foursA, foursB, fours);
    const carry16 = v128.and(d8, carry8);
    d8 = v128.xor(d8, carry8);
    const carry32 = v128.and(d16, carry16);
    d16 = v128.xor(d16, carry16);
    const carry64 = v128.and(d32, carry32);
    d32 = v128.xor(d32, carry32);
    d128 = v128.xor(d128, v128.and(d64, carry64));
    d64 = v128.xor(d64, carry64);
  }
  for (let bit = 0; bit < 8; bit++) {
    const low = v128.or(
      v128.or(digit(ones, bit, 0), digit(twos, bit, 1)),
      v128.or(digit(fours, bit, 2), digit(d8, bit, 3)),
    );
    const high = v128.or(
      v128.or(digit(d16, bit, 4), digit(d32, bit, 5)),
      v128.or(digit(d64, bit, 6), digit(d128, bit, 7)),
    );
    v128.store(counts + 16 * bit, v128.or(low, high));
  }
}

/** One bit of each byte, moved to its place in a count. */
function digit(digits: v128, bit: i32, place: i32): v128 {
  return i16x8.shl(v128.and(i16x8.shr_u(digits, bit), i8x16.splat(1)), place);
}

/** Adds 128 bytes to as many 16-bit totals. */
function addBytes(totals: usize, bytes: usize): void {
  for (let i: u32 = 0; i < 128; i += 8)
    v128.store(totals + 2 * i, i16x8.add(v128.load(totals + 2 * i), v128.load8x8_u(bytes + i)));
}
