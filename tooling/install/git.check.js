import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkCommand } from "./command.js";
import { checkLibrary } from "./library.js";
import { emptyFolder, projectWith, root, run } from "./project.js";

test("the root, which is what npm installs from git, depends on what the command does", () => {
  const [workspace, command] = [".", "apps/cli"].map((folder) =>
    JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")),
  );
  assert.deepEqual(workspace.dependencies, command.dependencies);
});

test("the command and the library, installed from git", async (t) => {
  // A repository of its own has the files as they are now, however this one was cloned and whatever is committed.
  const repository = emptyFolder();
  const files = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  await run(repository, "git", "init");
  await run(repository, "git", "add", "--all");
  const settings = ["user.name=check", "user.email=check@example.invalid", "commit.gpgsign=false"];
  await run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--message=Check");

  // The root has another name, so the library needs the alias.
  const project = await projectWith([`chimap@git+${pathToFileURL(repository)}`]);
  await checkCommand(t, project);
  await checkLibrary(t, project);
});
