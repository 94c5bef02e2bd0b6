import type { Frame, Zoom } from "@chimap/viz";
import { shownSvg } from "./find.js";

export interface Drawn {
  frame: Frame;
  /** Those in view. */
  points: { xy: [number, number] }[];
}

export interface Zoomable {
  factor(): number;
  /** The drawing on show. */
  drawn(): Drawn;
  /** Without a zoom, the whole map. */
  show(zoom?: Zoom): void;
}

const STEP = 1.6;
const CLOSEST = 200;
const PANS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-80, 0],
  ArrowRight: [80, 0],
  ArrowUp: [0, -80],
  ArrowDown: [0, 80],
};
const ACTIONS: Partial<Record<string, number>> = {
  in: STEP,
  "+": STEP,
  "=": STEP,
  out: 1 / STEP,
  "-": 1 / STEP,
  reset: 0,
  "0": 0,
};

/** Buttons, keys, a double click, and Ctrl with the wheel (which is also a trackpad's pinch) zoom; dragging pans. */
export function enableZoom(figure: HTMLElement, map: Zoomable): void {
  const plot = figure.querySelector(".plot") as HTMLElement;
  /** The plot's border, whose coordinates are the frame's pixels. */
  const border = (): SVGGraphicsElement =>
    shownSvg(plot).querySelector(".role-frame .background") as SVGGraphicsElement;
  const pixelsOf = ({ clientX, clientY }: MouseEvent): number[] => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(border().getScreenCTM()?.inverse());
    return [x, y];
  };

  /** Scales about a pixel that stays in place, and moves the view by some pixels. */
  function move(by: number, fixed?: readonly number[], [right, down]: readonly number[] = [0, 0]): void {
    const factor = Math.min(map.factor() * by, CLOSEST);
    if (factor < 1.01) return map.show();
    const { frame, points } = map.drawn();
    // With no pointer to go by, a closer look heads for the crowd.
    if (by > 1 && !fixed && points.length) return map.show({ factor, centre: medoid(points.map(({ xy }) => xy)) });
    const { width, height, scale, xDomain, yDomain } = frame;
    const closer = 1 - map.factor() / factor;
    const [x, y] = fixed ?? [width / 2, height / 2];
    const middle = [width / 2 + (x - width / 2) * closer + right, height / 2 + (y - height / 2) * closer + down];
    map.show({ factor, centre: [xDomain[0] + middle[0] / scale, yDomain[1] - middle[1] / scale] });
  }

  figure.addEventListener("click", ({ target }) => {
    const by = ACTIONS[(target as HTMLElement).dataset.zoom ?? ""];
    if (by !== undefined) move(by);
  });
  plot.addEventListener("dblclick", (event) => move(event.shiftKey ? 1 / STEP : STEP, pixelsOf(event)));
  plot.addEventListener("keydown", (event) => {
    const by = ACTIONS[event.key];
    const pan = event.shiftKey ? PANS[event.key] : undefined;
    if (event.ctrlKey || event.metaKey || (by === undefined && !pan)) return;
    event.preventDefault();
    move(by ?? 1, undefined, pan);
  });

  // Drawing takes longer than the gap between two events, so a gesture is drawn only when it pauses.
  let pending = 0;
  let wheeled = 1;
  const soon = (action: () => void): void => {
    clearTimeout(pending);
    pending = window.setTimeout(action, 80);
  };
  plot.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      wheeled *= 2 ** (-Math.max(-50, Math.min(event.deltaY, 50)) / 100);
      soon(() => {
        move(wheeled, pixelsOf(event));
        wheeled = 1;
      });
    },
    { passive: false },
  );

  let grabbed: number[] | undefined;
  const dragTo = (event: PointerEvent, release: boolean): void => {
    if (!grabbed) return;
    const [x, y] = pixelsOf(event);
    const shift = [grabbed[0] - x, grabbed[1] - y];
    const moved = Math.hypot(shift[0], shift[1]) > 3;
    if (moved && !release) plot.setPointerCapture(event.pointerId);
    // The points and their names follow the pointer; the rest catches up on release.
    for (const marks of plot.querySelectorAll(".points_marks, .labels_marks"))
      marks.setAttribute("transform", moved ? `translate(${-shift[0]},${-shift[1]})` : "");
    if (!release) return;
    grabbed = undefined;
    if (moved) move(1, undefined, shift);
  };
  plot.addEventListener("pointerdown", (event) => {
    if (map.factor() > 1 && event.isPrimary && !event.button) grabbed = pixelsOf(event);
  });
  plot.addEventListener("pointermove", (event) => dragTo(event, false));
  plot.addEventListener("pointerup", (event) => dragTo(event, true));
  plot.addEventListener("pointercancel", () => (grabbed = undefined));
}

/** The position that is nearest to all the others. Unlike their mean, it is never empty space. */
function medoid(positions: readonly [number, number][]): [number, number] {
  const spreads = positions.map(([x, y]) => positions.reduce((total, [u, v]) => total + Math.hypot(x - u, y - v), 0));
  return positions[spreads.indexOf(Math.min(...spreads))];
}
