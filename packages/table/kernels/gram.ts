// The inner loop of @chimap/numeric's gramProduct. It adds in the same order as the plain one, so the digits are the same.
// A column has a slot of two numbers, the vector's entry and the product's, and each cell holds the place of its slot.

export function addGramRows(from: u32, to: u32, starts: usize, slots: usize, values: usize, factors: usize): void {
  for (let row = from; row < to; row++) {
    const start = load<u32>(starts + 4 * row);
    const count = load<u32>(starts + 4 * row, 4) - start;
    const total = rowTimes(slots + 4 * start, values + 8 * start, count) * load<f64>(factors + 8 * row);
    addRow(slots + 4 * start, values + 8 * start, count, total);
  }
}

function rowTimes(slots: usize, values: usize, count: u32): f64 {
  let low = f64x2.splat(0);
  let high = low;
  for (; count > 3; count -= 4, slots += 16, values += 32) {
    low = f64x2.add(low, f64x2.mul(v128.load(values), entries(load<u32>(slots), load<u32>(slots, 4))));
    high = f64x2.add(high, f64x2.mul(v128.load(values, 16), entries(load<u32>(slots, 8), load<u32>(slots, 12))));
  }
  let first = f64x2.extract_lane(low, 0);
  for (; count; count--, slots += 4, values += 8) first += load<f64>(values) * load<f64>(load<u32>(slots));
  return first + f64x2.extract_lane(low, 1) + (f64x2.extract_lane(high, 0) + f64x2.extract_lane(high, 1));
}

function entries(first: usize, second: usize): v128 {
  return i64x2.shuffle(v128.load(first), v128.load(second), 0, 2);
}

function addRow(slots: usize, values: usize, count: u32, factor: f64): void {
  for (; count > 3; count -= 4, slots += 16, values += 32) {
    addTo(load<u32>(slots), load<f64>(values) * factor);
    addTo(load<u32>(slots, 4), load<f64>(values, 8) * factor);
    addTo(load<u32>(slots, 8), load<f64>(values, 16) * factor);
    addTo(load<u32>(slots, 12), load<f64>(values, 24) * factor);
  }
  for (; count; count--, slots += 4, values += 8) addTo(load<u32>(slots), load<f64>(values) * factor);
}

function addTo(slot: usize, value: f64): void {
  store<f64>(slot, load<f64>(slot, 8) + value, 8);
}
