import { withFonts } from "../svg-fonts.js";
import { dataOf, shownSvg } from "./find.js";

export function enableDownloads(): void {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const { svg, csv } = target.dataset;
    const owner = target.closest("figure, .data") as Element;
    // Bars are the page's own text, so the chart script draws them for download.
    if (svg && !owner.querySelector(".bars")) saveSvg(svg, new XMLSerializer().serializeToString(shownSvg(owner)));
    // Without the byte-order mark, Excel takes UTF-8 for the system's code page.
    if (csv) save(csv, "text/csv", `\uFEFF${dataOf(owner) as string}`);
  });
}

export function saveSvg(name: string, svg: string): void {
  save(name, "image/svg+xml", withFonts(svg, document.getElementById("fonts")?.textContent ?? ""));
}

function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
