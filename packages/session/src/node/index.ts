// The "@chimap/session/node" entry: files on a disk.
export { disk } from "./disk.js";
export { checkOutputPaths, writeFiles, type OutputFile } from "./write.js";
