import { inLanguage, type Language } from "@chimap/table/language";
import { drawMap, WIDTH, type MapScene, type MapView } from "@chimap/viz";
import { shownPoints } from "@chimap/viz/internal";
import { PHONE_WIDTH } from "../document/document.js";
import { renderSvg } from "../svg.js";
import { enableZoom, type Drawn } from "./zoom.js";

/** A filter that leaves fewer points than this is not on offer. */
const FEWEST_POINTS = 2;

/** Each view is drawn afresh, so its labels are placed for that view. */
export function enableMap(figure: HTMLElement, scene: MapScene, language?: Language): void {
  const plot = figure.querySelector(".plot") as HTMLElement;
  const selectNamed = (name: string): HTMLSelectElement | null => figure.querySelector(`select[name=${name}]`);
  const view: MapView = { axes: scene.axes };
  const room = (): number => Math.max(320, Math.min(plot.clientWidth, WIDTH));
  let drawn: ReturnType<typeof drawMap> | undefined;
  let turn = 0;

  async function redraw(change: MapView): Promise<void> {
    Object.assign(view, change, { width: room() });
    drawn = inLanguage(language, () => drawMap(scene, view));
    const own = ++turn;
    figure.setAttribute("aria-busy", "true");
    const svg = await renderSvg(drawn.spec, figure.id);
    if (own !== turn) return;
    plot.innerHTML = svg;
    plot.classList.toggle("zoomed", view.zoom !== undefined);
    figure.removeAttribute("aria-busy");
  }

  /** Offers only the filters that leave something on these axes, and gives the one that then holds. */
  function filterOn(axes: number[]): MapView {
    const filters = selectNamed("filter");
    for (const choice of filters?.options ?? [])
      choice.disabled = shownPoints(scene, axes, filterOf(choice.value)).length < FEWEST_POINTS;
    if (filters?.selectedOptions[0].disabled) filters.value = "";
    return filterOf(filters?.value ?? "");
  }
  filterOn(scene.axes);

  figure.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLSelectElement;
    if (name === "highlight") void redraw({ highlight: value ? scene.points[Number(value)].variable : undefined });
    // What passes a filter lies far out, and so perhaps beyond a closer view.
    else if (name === "filter") void redraw({ ...filterOf(value), zoom: undefined });
    else {
      const [x, y] = [selectNamed("x"), selectNamed("y")] as HTMLSelectElement[];
      // Choosing the axis that the other direction shows swaps the two.
      if (x.value === y.value) (name === "x" ? y : x).value = String(view.axes?.[name === "x" ? 0 : 1]);
      const axes = [Number(x.value), Number(y.value)];
      void redraw({ ...filterOn(axes), axes, zoom: undefined });
    }
  });

  enableZoom(figure, {
    factor: () => view.zoom?.factor ?? 1,
    drawn: () =>
      (drawn ??= drawMap(scene, { width: plot.querySelector(".narrow")?.clientWidth ? PHONE_WIDTH : WIDTH })) as Drawn,
    show: (zoom) => void redraw({ zoom }),
  });

  // The drawings that came with the page suit most screens. One that was redrawn follows its room from then on.
  new ResizeObserver(() => {
    const cramped = plot.scrollWidth > plot.clientWidth + 1;
    if (turn ? Math.abs(room() - (view.width ?? 0)) > 20 : cramped) requestAnimationFrame(() => void redraw({}));
  }).observe(plot);
}

/** From a choice such as "minCos2=0.25". */
function filterOf(choice: string): MapView {
  const [measure, least] = choice.split("=");
  return { minCos2: 0, minContribution: 0, ...(choice ? { [measure]: Number(least) } : {}) };
}
