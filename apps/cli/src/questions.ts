import { asFlag } from "@chimap/plugin/internal";
import type { Answer, Question } from "@chimap/table";
import { inWords, spoken } from "@chimap/table/internal";
import { printable } from "./terminal.js";

export interface Terminal {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
}

export const flagsOf = ({ options }: Answer): string => options.map(asFlag).join(" ");

/** For a run that nobody can answer: the ways to settle each question, where its own advice does not name them all. */
export function unnamedAnswers(questions: readonly Question[]): string[] {
  return questions.flatMap((question) => {
    const said = inWords(question, asFlag);
    const allNamed = question.choices.every(({ options }) => options.every((named) => said.includes(asFlag(named))));
    const usable = allNamed ? [] : question.choices.filter(({ options }) => options.length);
    return usable.map((answer) => `  ${flagsOf(answer)}: ${answer.label}`);
  });
}

/** Asks each question in turn. It gives nothing if the user stops, or picks an answer that only a change to the file can give. */
export async function ask(questions: readonly Question[], { input, output }: Terminal): Promise<Answer[] | undefined> {
  const { createInterface } = await import("node:readline");
  // The terminal keeps its own line editing, and Ctrl-C stays a signal.
  const reader = createInterface({ input, terminal: false });
  const lines = reader[Symbol.asyncIterator]();

  async function choose({ wording, choices }: Question): Promise<Answer | undefined> {
    const about = [wording.text, wording.detail ?? []].map((text) => spoken(text, asFlag)).join(" ");
    const menu = choices.map(
      (answer, i) => `  ${i + 1}. ${answer.label}${answer.options.length ? `  [${flagsOf(answer)}]` : ""}`,
    );
    output.write(`${[about.trim(), ...menu].map(printable).join("\n")}\n`);
    for (;;) {
      output.write(`Type a number from 1 to ${choices.length}: `);
      const { done, value } = await lines.next();
      const answer = choices[Number(value) - 1] as Answer | undefined;
      if (done || answer) return answer;
    }
  }

  try {
    const answers: Answer[] = [];
    for (const question of questions) {
      const answer = question.choices.length ? await choose(question) : undefined;
      if (!answer?.options.length) return undefined;
      answers.push(answer);
    }
    output.write(`${printable(`To skip this next time, add ${answers.map(flagsOf).join(" ")}`)}\n\n`);
    return answers;
  } finally {
    reader.close();
  }
}
