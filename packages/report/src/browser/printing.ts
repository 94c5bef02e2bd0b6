/** The width of the text on a sheet of A4, in pixels. */
const PAPER = 670;

/** Paper can neither unfold nor scroll, so everything is opened for it, and a wide table shrinks to fit. */
export function enablePrinting(): void {
  let opened: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll("details")].filter(({ open }) => !open);
    for (const details of opened) details.open = true;
    for (const table of document.querySelectorAll("table"))
      table.style.setProperty("--fit", String(table.offsetWidth > 800 ? PAPER / table.offsetWidth : 1));
  });
  addEventListener("afterprint", () => {
    for (const details of opened) details.open = false;
  });
}
