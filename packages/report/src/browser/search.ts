/** Without case or accents, so that "ete" finds "Été". */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Keeps only the questions that have every word of the search in their text or their answers. */
export function enableSearch(): void {
  const index = document.getElementById("index");
  const box = index?.querySelector("input");
  if (!index || !box) return;
  const entries = [...index.querySelectorAll("a")].map((link) => {
    const figure = document.getElementById(link.hash.slice(1)) as HTMLElement;
    const labels = [...figure.querySelectorAll("h3, dt, .key li")].map(({ textContent }) => textContent);
    return { line: link.parentElement as HTMLElement, figure, text: folded(labels.join(" ")) };
  });
  const narrow = (): void => {
    const words = folded(box.value).split(" ");
    for (const { line, figure, text } of entries)
      line.hidden = figure.hidden = !words.every((word) => text.includes(word));
    (index.querySelector("[role=status]") as HTMLElement).hidden = entries.some(({ line }) => !line.hidden);
  };
  box.addEventListener("input", narrow);
  // A finding's link must reach its chart, whatever was searched for.
  document.querySelector(".findings")?.addEventListener("click", () => {
    box.value = "";
    narrow();
  });
}
