// A filter is ticked before it is applied. The worker starts on it meanwhile, and keeps what it finds.
import { onWatcherCleanup, shallowRef, watchEffect } from "vue";
import { GRACE_MS } from "../client.js";
import type { Jobs, Project, Work } from "../protocol.js";
import { outline, work } from "../store.js";
import { useJob, type Job } from "../use-job.js";

/** The project that a press of a button is about to make. */
const intended = shallowRef<Project>();

export function intend(projectOf: () => Project | undefined): void {
  watchEffect(() => {
    intended.value = projectOf();
    onWatcherCleanup(() => (intended.value = undefined));
  });
}

/** With more, a run may be too long to make for nothing, however quick the last one was. */
const MOST_ROWS = 50_000;

/** Does a job for the intended project too, if it is short enough never to have to be stopped. */
export function foresee<Name extends keyof Jobs>(
  name: Name,
  present: Job<unknown>,
  argsOf: (next: Work) => Parameters<Jobs[Name]>,
): void {
  useJob(name, () => {
    const isShort = (present.took ?? Infinity) < GRACE_MS && (outline.value?.rows ?? Infinity) <= MOST_ROWS;
    return isShort && work.value && intended.value ? argsOf({ ...work.value, project: intended.value }) : undefined;
  });
}
