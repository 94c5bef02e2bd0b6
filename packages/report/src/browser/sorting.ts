const { lang } = document.documentElement;
const { compare } = new Intl.Collator(lang, { numeric: true });

/** Makes each heading a button that sorts by its column: one way, the other way, then as it was. */
export function enableSorting({ tHead, tBodies: [body] }: HTMLTableElement): void {
  const rows = [...body.rows];
  const headings = [...(tHead?.rows[0].cells ?? [])];
  // Two lists side by side have no rows to speak of.
  if (rows.length < 3 || headings.every(({ classList }) => classList.contains("words"))) return;
  const runs = runsOf(rows);
  for (const [j, heading] of headings.entries()) {
    if (!heading.textContent) continue;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: heading.textContent,
    });
    heading.replaceChildren(button);
    // Words start from A, and numbers from the largest.
    const turns = heading.classList.contains("words") ? ["ascending", "descending"] : ["descending", "ascending"];
    button.addEventListener("click", () => {
      const order = turns.at(turns.indexOf(heading.getAttribute("aria-sort") ?? "") + 1);
      for (const other of headings) other.removeAttribute("aria-sort");
      if (order) heading.setAttribute("aria-sort", order);
      body.append(...(order ? runs.flatMap((run) => sorted(run, j, order === "ascending" ? 1 : -1)) : rows));
    });
  }
}

/**
 * The stretches within which rows may move. A row stays put if it heads others: it has only its first cell, or the next
 * row leaves that cell blank.
 */
function runsOf(rows: readonly HTMLTableRowElement[]): HTMLTableRowElement[][] {
  const isBlank = (cell?: Element): boolean => cell?.textContent?.trim() === "";
  const runs: HTMLTableRowElement[][] = [[]];
  for (const [i, row] of rows.entries()) {
    const [first, ...others] = row.cells;
    const heads = !isBlank(first) && (others.every(isBlank) || isBlank(rows[i + 1]?.cells[0]));
    if (heads) runs.push([row], []);
    else if (!isBlank(first) && isBlank(rows[i - 1]?.cells[0])) runs.push([row]);
    else runs[runs.length - 1].push(row);
  }
  return runs;
}

function numberIn(text: string): number {
  const english = lang === "en" ? text.replaceAll(",", "") : text.replaceAll(".", "").replace(",", ".");
  return /\d/.test(text) ? Number(english.replace("−", "-").replace(/[%<>\s]/g, "")) : NaN;
}

function sorted(rows: readonly HTMLTableRowElement[], column: number, sign: number): HTMLTableRowElement[] {
  const keyed = rows.map((row) => {
    const text = row.cells[column]?.textContent ?? "";
    return { row, text, number: numberIn(text) };
  });
  const filled = keyed.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const numeric = filled.every(({ number }) => !Number.isNaN(number));
  filled.sort((a, b) => sign * (numeric ? a.number - b.number : compare(a.text, b.text)));
  // Empty cells stay at the end, either way.
  return [...new Set([...filled, ...keyed])].map(({ row }) => row);
}
