import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { docExamples, entryFunctions } from "../src/samples/doc-comments.js";
import { runBlock, scratchFolder } from "../src/samples/run.js";
import { addStandIns } from "./stand-ins.js";

test("every example in a doc comment runs", async () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await addStandIns(folder);
  const examples = [...docExamples(), { place: "a broken one", code: 'import { nothing } from "chimap";' }];
  examples.forEach(({ code }, i) => writeFileSync(join(folder, `example-${i}.js`), code));
  // Each is a module of its own, but one process runs them all.
  const code = `
    console.log = console.table = () => {};
    const faults = [];
    for (const [i, place] of ${JSON.stringify(examples.map(({ place }) => place))}.entries())
      await import(\`./example-\${i}.js\`).catch((error) => faults.push(\`\${place}: \${error.message}\`));
    process.stdout.write(JSON.stringify(faults));`;
  expect(examples.length).toBeGreaterThan(50);
  expect(JSON.parse(await runBlock({ language: "js", code }, folder))).toEqual([
    expect.stringMatching(/^a broken one/),
  ]);
});

test("every function of a main entry has an example", () => {
  const functions = entryFunctions();
  expect(functions.length).toBeGreaterThan(50);
  expect(functions.filter(({ hasExample }) => !hasExample).map(({ name }) => name)).toEqual([]);
});
