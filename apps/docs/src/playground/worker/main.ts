import { isInputError } from "@chimap/table";
import type { Abandon, Fault, Progress, Reply, Request } from "../protocol.js";
import { createJobs } from "./jobs.js";

const reply = (message: Reply): void => postMessage(message);
/** A search reports each of its steps, and drawing them all would take the processor from it. */
const TELLING_MS = 200;
let last: { text: string; at: number } | undefined;
function tell(progress: Progress): void {
  const at = performance.now();
  if (progress.text === last?.text && at - last.at < TELLING_MS) return;
  last = { text: progress.text, at };
  reply({ progress });
}

let inHand = new AbortController();
const jobs = createJobs(tell, () => inHand.signal);

addEventListener("message", async ({ data }: MessageEvent<Request | Abandon>) => {
  if (data === "abandon") return inHand.abort();
  const { name, args } = data;
  inHand = new AbortController();
  last = undefined;
  try {
    reply({ value: await Reflect.apply(jobs[name], jobs, args) });
  } catch (error) {
    reply({ fault: faultOf(error) });
  }
});

function faultOf(error: unknown): Fault {
  if (isInputError(error)) {
    const { code, message, wording, remedy, questions } = error;
    return { code, message, wording, remedy, questions };
  }
  if (error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name))
    return {
      message: "The file cannot be read. It may be a folder, or have changed since you chose it. Choose it again.",
    };
  return {
    message: `This is a fault in chimap or a limit of your browser, not a fault in your data: ${String(error)}`,
  };
}
