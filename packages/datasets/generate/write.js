import { writeFileSync } from "node:fs";
import { URL } from "node:url";
import { brandsCsv } from "./brands.js";
import { surveyCsv } from "./survey.js";

writeFileSync(new URL("../data/survey.csv", import.meta.url), surveyCsv());
writeFileSync(new URL("../data/brands.csv", import.meta.url), brandsCsv());
writeFileSync(new URL("../data/brands-later.csv", import.meta.url), brandsCsv(true));
