/** Scales whose steps are different words, lowest first. The alternatives of one step stand between bars. */
const LADDERS = {
  frequency: [
    "never|none of the time",
    "almost never|hardly ever|very rarely",
    "rarely|seldom|not (?:very )?often",
    "occasionally|once in a while|now and then",
    "sometimes|some of the time",
    "(?:about )?half (?:of )?the time",
    "fairly often|quite often",
    "often|frequently|regularly",
    "very often|very frequently",
    "usually|most of the time|mostly",
    "almost always|nearly always",
    "always|all (?:of )?the time",
  ],
  quality: [
    "terrible|awful",
    "very (?:poor|bad)",
    "poor|bad",
    "below average",
    "fair|only fair",
    "average|ok|okay|neutral|neither .*",
    "above average",
    "good",
    "very good",
    "excellent",
    "outstanding",
  ],
  amount: [
    "(?:none|nothing|not)(?: at all)?",
    "very little|hardly any",
    "not (?:too |very )?much",
    "(?:only |just )?a (?:little|bit)",
    "some(?:what)?",
    "a (?:fair|moderate) amount",
    "quite a (?:bit|lot)",
    "a lot|much",
    "very much|a great deal",
  ],
  level: [
    "none",
    "very (?:low|small)",
    "low|small|mild",
    "medium|moderate|middle|average|normal",
    "high|large|severe",
    "very (?:high|large|severe)",
  ],
};

const PATTERNS = Object.values(LADDERS).map((steps) =>
  steps.map((step) => new RegExp(`^(?:yes, |no, )?(?:${step})(?:$|,| \\(| - )`)),
);

/** Each label's step on the ladder that has them all. */
export function ladderScores(labels: readonly string[]): number[] | undefined {
  for (const steps of PATTERNS) {
    const found = labels.map((label) => steps.findIndex((step) => step.test(label)));
    // "Never, but I might" is a little more than "never".
    if (!found.includes(-1)) return found.map((step, i) => step + (/, but\b/.test(labels[i]) ? 0.5 : 0));
  }
  return undefined;
}

/** A step such as "fair" or "sometimes" is low on one questionnaire and the middle of another, so it has no side. */
export function ladderSide(label: string): number | undefined {
  if (/^(?:average|ok|neutral|neither|medium|moderate|(?:about )?half)/.test(label)) return 0;
  if (/good|excellent|outstanding|above|high|always|usually|^(?:very )?often|^a lot|great deal/.test(label)) return 1;
  return /poor|bad|terrible|awful|below|low|never|rarely|seldom|^no(?:ne|t)/.test(label) ? -1 : undefined;
}
