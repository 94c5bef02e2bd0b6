import { isInputError } from "@chimap/table";
import { asFlag } from "@chimap/plugin/internal";
import { inWords } from "@chimap/table/internal";
import { createJobs } from "./jobs.js";
import type { Reply, Request } from "./protocol.js";

const reply = (message: Reply): void => postMessage(message);
let last: string | undefined;
const jobs = createJobs((progress) => {
  // A bootstrap reports every one of its samples, which would flood the page.
  const step = `${progress.text} ${progress.share?.toFixed(2)}`;
  if (step !== last) reply({ progress });
  last = step;
});

addEventListener("message", async ({ data: { name, args } }: MessageEvent<Request>) => {
  last = undefined;
  try {
    reply({ value: await Reflect.apply(jobs[name], jobs, args) });
  } catch (error) {
    reply({ fault: explain(error) });
  }
});

function explain(error: unknown): string {
  if (isInputError(error)) return inWords(error, asFlag);
  if (error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name))
    return "The file cannot be read. It may be a folder, or have changed since you chose it. Choose it again.";
  return `This is a fault in chimap or a limit of your browser, not a fault in your data: ${String(error)}`;
}
