import { expect, test } from "vitest";
import { nonAnswerOf } from "../src/scales/non-answers.js";
import { recogniseScale } from "../src/scales/scale.js";

test.each([
  ["rating", "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree"],
  ["rating", "Disagree strongly|Tend to disagree|Tend to agree|Agree strongly"],
  ["rating", "Very dissatisfied|Somewhat dissatisfied|Neutral|Somewhat satisfied|Very satisfied"],
  ["rating", "Not at all likely|Not very likely|Somewhat likely|Very likely|Extremely likely"],
  ["rating", "Definitely would not|Probably would not|Might or might not|Probably would|Definitely would"],
  ["rating", "Not at all|Slightly|Moderately|Very|Extremely"],
  ["rating", "No, not at all safe|Yes, somewhat safe|Yes, very safe"],
  ["rating", "Strongly oppose|Somewhat oppose|Somewhat support|Strongly support"],
  ["rating", "Much worse|A little worse|About the same|A little better|Much better"],
  ["rating", "Never|Rarely|Sometimes|Often|Always"],
  ["rating", "Never|Less often|Monthly|Every 2 weeks|Once a week|A few times a week|Daily"],
  ["rating", "Very poor|Poor|Fair|Good|Excellent"],
  ["rating", "None|A little|Some|A lot"],
  ["rating", "5 - Very dissatisfied|4|3|2|1 - Very satisfied"],
  ["range", "Under 18|18-24|25 to 64|65+"],
  ["range", "Less than $9,999|$10,000 - $49,999|$50k-$100k|More than $100,000"],
  ["range", "up to 999|1.000 - 1.999|2.000 - 10.000|over 10.000"],
  ["range", "Less than a year|1-2 years|3-5 years|6+ years"],
  ["range", "Under 6 months|6 months to 1 year|2-5 years|More than 5 years"],
  ["range", "Less than $25,000|$25,000 - $99,999|$100,000 - $999,999|Over $1 million"],
  ["rating", "Never|Rarely|Monthly|Once a week|Most days|Once a day|Several times a day"],
  ["rating", "Dislike a great deal|Dislike a little|Neither like nor dislike|Like a moderate amount|Like a great deal"],
  ["rating", "Not at all important|Slightly important|Neutral|Moderately important|Very important"],
  ["range", "None|Less than 6 months|6 to 11 months|1-2 years|More than 2 years"],
  ["range", "Once|Twice|Three times|More than five times"],
])("a %s: %s", (kind, text) => {
  const steps = text.split("|");
  for (const labels of [steps.toSorted(), steps.toReversed()])
    expect(recogniseScale([...labels, "Don't know", null])).toMatchObject({ kind, steps });
});

test.each([
  "red|green|blue",
  "no|yes",
  "Agree|Disagree",
  "1|2|3|4|5",
  "-2|-1|0|1",
  "Very happy|Somewhat tired|Not at all hungry",
  "2024-01-05|2024-02-05|2024-03-05",
  "Room 1|Room 2|Room 3",
  "tea|no tea|coffee",
])("%s is no scale", (text) => expect(recogniseScale(text.split("|"))).toBeUndefined());

test.each([
  ["Prefer not to say", "declined"],
  ["I'd rather not answer", "declined"],
  ["99. Refused", "declined"],
  ["Don’t know / can’t say", "unsure"],
  ["Not applicable", "unsure"],
  ["No", undefined],
  ["None", undefined],
  ["Refused a loan", undefined],
])("%s is %s", (label, kind) => expect(nonAnswerOf(label)).toBe(kind));
