import { fault, option, plural, quote, say, type InputError } from "@chimap/table";

export function chartDoesNotFit(params: { chart: string }, description: string): InputError {
  return fault("no-chart", params, {
    text: `This result lacks the tables or the axes for the chart ${quote(params.chart)}.`,
    detail: description,
  });
}

export function badAxes(params: { asked: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("axes")} takes one axis or two different ones, such as 1,3, but got ${quote(params.asked)}.`,
  });
}

export function axisNotKept(params: { axis: number; kept: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("axes")} asks for axis ${params.axis}, but the result keeps ${plural(params.kept, "axis", "axes")}.`,
    advice: say`Choose a lower one, or raise ${option("dims")} if the data has more.`,
  });
}

export function unknownQuestion(params: { asked: string; questions: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("question")} takes a number from 1 to ${params.questions}, or the start of a question's text, but got ${quote(params.asked)}.`,
  });
}
