// The "@chimap/table/threads" entry: the one way in which chimap's own packages use more cores. It may change in any release.
export { alongside } from "./alongside.js";
export { createCrew, shareOut, type Crew } from "./crew.js";
export type { Job } from "./job.js";
export { serveJob, threadLimit } from "./thread.js";
export { nextTurn } from "./turn.js";
