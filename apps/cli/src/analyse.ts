import type { Control, Host } from "@chimap/plugin";
import { optionsOf, ROW_TABLE, runContext } from "@chimap/plugin/internal";
import type { Input, Session, Study } from "@chimap/session";
import { declarationsOf, pick, withAnswer, type Options } from "@chimap/session/internal";
import { checkOutputPaths } from "@chimap/session/node";
import { isInputError, type Result } from "@chimap/table";
import { optionsIn, writtenBy, type Call } from "./call.js";
import { withProgress } from "./progress.js";
import { ask } from "./questions.js";

export interface Analysed {
  study: Study;
  result: Result;
  /** With the flags that answers to questions have added. */
  call: Call;
}

/** Opens the data and runs the analysis. On a terminal it asks any open questions, and then tries again. */
export async function analyse(session: Session, first: Call): Promise<Analysed> {
  const { host } = session;
  const { opening, running } = declarationsOf(host);
  const remote = first.flags.engine !== undefined;
  let call = first;
  let opened: { key: string; study: Study } | undefined;

  async function attempt(control: Control): Promise<Analysed> {
    const forOpening = pick(
      { ...call.flags, ...call.loaded },
      { ...opening, ...optionsOf(host.sources), engine: true },
    );
    const key = JSON.stringify(forOpening);
    // A pipe cannot be read twice, and a large file should not be.
    if (remote || opened?.key !== key)
      opened = { key, study: await session.open(inputOf(call), { ...forOpening, config: call.config, ...control }) };
    const { study } = opened;
    try {
      if (remote) await checkOutputPaths(writtenBy(call), study.files);
      const options = { ...optionsToRun(host, call), ...control };
      return { study, call, result: await study.run(call.analysis.name, options, { charts: call.out.length > 0 }) };
    } finally {
      await study.close();
    }
  }

  for (;;)
    try {
      return await withProgress(remote, attempt);
    } catch (error) {
      const canAsk = process.stdin.isTTY && process.stderr.isTTY && call.path !== "-";
      const questions = canAsk && isInputError(error) ? error.questions : undefined;
      const answers = questions && (await ask(questions, { input: process.stdin, output: process.stderr }));
      if (!answers) throw error;
      const declared = { ...opening, ...running, ...call.analysis.options };
      const flags = answers.reduce((given, answer) => withAnswer(given, answer, declared), call.flags);
      call = { ...call, flags };
    }
}

function inputOf({ path, laterWaves, flags }: Call): Input {
  if (laterWaves.length) return [path as string, ...laterWaves];
  return path === "-" && flags.engine === undefined
    ? { name: "standard input", chunks: process.stdin }
    : (path as string);
}

/** Only the tables that something will show are made. */
function optionsToRun(host: Host, call: Call): Options {
  const { analysis, flags, loaded, json, out, append } = call;
  const given = pick({ ...flags, ...loaded }, { ...declarationsOf(host).running, ...analysis.options });
  const showsTables = json || out.length > 0 || optionsIn(call).tables !== undefined;
  if (showsTables && append === undefined) return given;
  const { wants } = runContext(analysis, optionsIn(call));
  const isNeeded = (name: string): boolean =>
    (showsTables && wants(name)) || (append !== undefined && name === ROW_TABLE);
  return { ...given, tables: Object.keys(analysis.tables).filter(isNeeded) };
}
