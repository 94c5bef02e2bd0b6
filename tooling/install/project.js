import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "chimap-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A user's shell: nothing that leads back to the checkout or to this test run. Registry settings stay. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_PATH|NODE_TEST_CONTEXT|INIT_CWD|GIT_|npm_(?!config_(registry|cache|userconfig)))/.test(name),
    ),
  ),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};

/**
 * Gives the program's standard output, or fails with all that it printed.
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<string>}
 */
export async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 28 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** @returns {string} An empty folder outside the checkout. */
export function emptyFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/**
 * @param {string[]} specs What npm is to install.
 * @returns {Promise<string>} The new project's folder.
 */
export async function projectWith(specs) {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  await run(folder, "npm", "install", ...specs);
  return folder;
}

/**
 * Checks files, and the declarations that they use, with none of Node's types.
 * @param {string} project
 * @param {string[]} files
 */
export async function typeCheck(project, ...files) {
  const flags = ["--strict", "--checkJs", "--noEmit", "--module", "nodenext", "--target", "es2023"];
  await run(project, "node", join(root, "node_modules/typescript/bin/tsc"), ...flags, ...files);
}
