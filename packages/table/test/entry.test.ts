import { expect, test } from "vitest";
import * as entry from "../src/index.js";

test("the main entry stays a short list", () => expect(Object.keys(entry).length).toBeLessThanOrEqual(45));
