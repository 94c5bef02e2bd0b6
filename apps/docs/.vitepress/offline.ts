import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Other pages' text, the search index, the gallery's pictures, and fonts for other scripts. */
const NOT_NEEDED = /(?<!playground)\.md\.[^/]*$|@localSearchIndex|\.(svg|png)$|inter-(?!roman-latin\.)/;

/** Writes the service worker, with the list of what the workbench needs, so that one visit stores it all. */
export function writeServiceWorker(site: string): void {
  const assets = readdirSync(join(site, "assets"), { recursive: true, encoding: "utf8" })
    .map((path) => `/assets/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\.\w+$/.test(path) && !NOT_NEEDED.test(path));
  const files = ["/playground.html", "/logo.svg", "/vp-icons.css", ...assets];
  // The page names every asset by its contents, directly or through another.
  const version = createHash("sha256")
    .update(readFileSync(join(site, "playground.html")))
    .update(files.join())
    .digest("hex");
  const script = readFileSync(new URL("../src/playground/service-worker.js", import.meta.url), "utf8");
  writeFileSync(join(site, "offline.js"), `const SITE = ${JSON.stringify({ version, files })};\n${script}`);
}
