import { expect, test } from "vitest";
import { decimalMarkOf, parseNumber } from "../src/numbers.js";

const read = (texts, hints) => texts.map((text) => parseNumber(text, decimalMarkOf(texts, hints)));

test.each([
  [["1,204", "95"], { counts: true }, [1204, 95]],
  [["1.204,00", "95,00"], { counts: true }, [1204, 95]],
  [["1.204", "2,5"], {}, [1204, 2.5]],
  [["1.204", "1.000.000"], { counts: true }, [1204, 1e6]],
  [["1\u202f204", "1'530", "1,20,400"], {}, [1204, 1530, 120400]],
  [["0,125", "1,204"], { delimiter: ";" }, [0.125, 1.204]],
  [["1.204", "1"], { delimiter: "," }, [1.204, 1]],
  [["12.5 %", "$1,200.50", "1e+05", "−3", " 7 "], {}, [12.5, 1200.5, 1e5, -3, 7]],
  [["1.204", "95"], { counts: true, decimal: "," }, [1204, 95]],
  [["0x10", "Infinity", "1e999", "1,2,3", "n<5", ""], {}, new Array(6).fill(NaN)],
])("%j with %j", (texts, hints, expected) => expect(read(texts, hints)).toEqual(expected));

test.each([
  [["1.204", "95"], { counts: true }, /"1.204".*decimal/],
  [["1,204", "1"], { delimiter: ";" }, /"1,204".*decimal/],
  [["1.5", "2,5"], {}, /mixes two ways/],
])("%j with %j is refused", (texts, hints, message) => expect(() => read(texts, hints)).toThrow(message));
