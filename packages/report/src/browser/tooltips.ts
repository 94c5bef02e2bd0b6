import { shownSvg } from "./find.js";

/** Vega describes each mark for screen readers. Those words are its tooltip, so any plugin's chart gets one. */
const MARKS = ".role-mark > [aria-label]";
/** How near a pointer must come to a small mark, in pixels. */
const REACH = 14;
const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function enableTooltips(): void {
  const tooltip = Object.assign(document.createElement("div"), { id: "tooltip", hidden: true });
  tooltip.setAttribute("role", "status");
  document.body.append(tooltip);
  let current: Element | undefined;

  function show(mark?: Element): void {
    current?.classList.remove("current");
    current = mark?.isConnected ? mark : undefined;
    tooltip.hidden = !current;
    if (!current) return;
    current.classList.add("current");
    tooltip.textContent = current.getAttribute("aria-label");
    const { left, right, top, bottom } = current.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    const furthest = document.documentElement.clientWidth - offsetWidth - 4;
    tooltip.style.left = `${Math.max(4, Math.min((left + right - offsetWidth) / 2, furthest))}px`;
    tooltip.style.top = `${top > offsetHeight + 12 ? top - offsetHeight - 8 : bottom + 8}px`;
  }

  for (const plot of document.querySelectorAll<HTMLElement>(".plot")) {
    const marks = (): Element[] => [...(plot.querySelector(".bars") ?? shownSvg(plot)).querySelectorAll(MARKS)];
    const point = (event: PointerEvent): void =>
      show((event.target as Element).closest(MARKS) ?? nearest(marks(), event));
    plot.addEventListener("pointermove", (event) => (event.buttons ? show() : point(event)));
    plot.addEventListener("pointerup", point);
    // A finger leaves as soon as it has tapped.
    plot.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || show());
    plot.addEventListener("blur", () => show());
    plot.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (event.key === "Escape") show();
      if (!step || event.shiftKey || event.altKey || event.metaKey) return;
      const all = marks();
      if (!all.length) return;
      event.preventDefault();
      const at = current ? all.indexOf(current) : -1;
      const next = all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length) as Element;
      next.scrollIntoView({ block: "nearest", inline: "nearest" });
      show(next);
    });
    new MutationObserver(() => show()).observe(plot, { childList: true });
  }
  addEventListener("scroll", () => show(current), { capture: true, passive: true });
}

function nearest(marks: readonly Element[], { clientX, clientY }: PointerEvent): Element | undefined {
  let best: Element | undefined = undefined;
  let least: number = REACH;
  for (const mark of marks) {
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    if (gap < least) [best, least] = [mark, gap];
  }
  return best;
}
