// The "@chimap/table/language" entry: how our own packages word what a client reads. It may change in any release.
export { currentLanguage, inLanguage, phrases, withLocalMarks, type Language, type Phrases } from "./language.js";
export { basicWords } from "./phrases.js";
