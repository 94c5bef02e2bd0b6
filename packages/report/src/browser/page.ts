// The script of every page.
import { enableDownloads } from "./downloads.js";
import { enablePrinting } from "./printing.js";
import { enableSearch } from "./search.js";
import { enableSorting } from "./sorting.js";
import { enableTooltips } from "./tooltips.js";

for (const controls of document.querySelectorAll<HTMLElement>(".controls")) controls.hidden = false;
for (const table of document.querySelectorAll<HTMLTableElement>("table:not(.cards *)")) enableSorting(table);
enableSearch();
enableTooltips();
enableDownloads();
enablePrinting();
void runPacked(document.getElementById("charts")?.textContent);

/** The page's policy names the hash of what this unpacks, so nothing else can run in its place. */
async function runPacked(base64?: string | null): Promise<void> {
  if (!base64) return;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const textContent = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
  document.body.append(Object.assign(document.createElement("script"), { textContent }));
}
