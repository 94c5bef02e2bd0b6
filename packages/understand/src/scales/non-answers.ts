/** A way of not answering: declining to, or having no answer to give. */
export type NonAnswer = "declined" | "unsure";

const DECLINED =
  /^(?:no (?:answer|response|reply|data)|not (?:answered|asked|stated|given|provided|ascertained)|unanswered|skipped|missing|refus(?:ed|al)|declined?(?: to \w+)?|(?:i(?:'d| would)? )?(?:prefer|rather|choose) not(?: to)?(?: \w+)?|(?:i )?(?:don't|do not) (?:want|wish) to \w+)$/;
const UNSURE =
  /^(?:(?:i )?(?:don'?t|do not|can'?t|cannot) (?:know|say|remember|recall|understand)\b.*|dk\b.*|not sure|unsure|no opinion|not applicable|does(?: not|n't) apply|n\/a|.*\(n\/a\))$/;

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

export function nonAnswerOf(label: string): NonAnswer | undefined {
  const text = plainLabel(label).replace(/^-?\d+[.):]? (?:- )?/, "");
  return DECLINED.test(text) ? "declined" : UNSURE.test(text) ? "unsure" : undefined;
}
