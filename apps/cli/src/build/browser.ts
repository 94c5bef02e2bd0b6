// Bundles the library for browsers, so that the package needs none of its own dependencies there.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, dist } from "./bundle.js";

const outdir = join(dist, "library-browser");
rmSync(outdir, { recursive: true, force: true });
await bundle({
  entryPoints: { index: "dist/library/browser.js" },
  outdir,
  platform: "browser",
  target: "es2022",
  minify: true,
});
