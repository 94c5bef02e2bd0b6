/** Lower case, with plain apostrophes and single spaces, and without a leading code or a closing stop. */
export function plainLabel(label: string): string {
  return label
    .slice(0, 200)
    .toLowerCase()
    .replace(/[‘’]|(?<=n)\?(?=t)/g, "'")
    .replace(/[\s_]+/g, " ")
    .replace(/^\(vol\.?\) |\.$| \(vol\.?\)$/g, "")
    .trim();
}

export { nonAnswerOf } from "../words/answers.js";
