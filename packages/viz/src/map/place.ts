import { range } from "@chimap/table";
import {
  boxesOverlap,
  crossesBox,
  lengthOf,
  pointCounter,
  segmentsCross,
  segmentTo,
  type Box,
  type Segment,
} from "./geometry.js";

/** A label of a size, for the point at x and y. All in pixels. */
export interface LabelRequest {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Placement {
  box: Box;
  /** From the point to the label, where nearness alone does not show that they belong together. */
  leader?: Segment;
}

export interface LabelRoom {
  width: number;
  height: number;
  /** Every marker on the plot. No label covers one. */
  markers: readonly (readonly number[])[];
  /** Lines that labels avoid where they can. */
  lines?: readonly Segment[];
  /** How far from its point a label may go. */
  reach?: number;
}

const MARKER_RADIUS = 4;
const NEAREST = 5.5;
/** Costs, in the pixels of distance that are worth going to avoid each fault. */
const COST = { leader: 6, struckLabel: 70, crossing: 22, overLine: 7, overMarker: 14, ambiguous: 16, unplaced: 5000 };

/** Steps to the 24 sides of a point: right and left first, which read best. Square roots are the same everywhere. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [1, 2],
  [4, 1],
  [1, 4],
].flatMap(([a, b], rank) => {
  const length = Math.sqrt(a * a + b * b);
  return (a ? [a, -a] : [0]).flatMap((dx) =>
    (b ? [-b, b] : [0]).map((dy) => ({ dx: dx / length, dy: dy / length, cost: Math.min(rank, 3) * 0.7 })),
  );
});

/**
 * Gives each label a box inside the plot that touches no other label and no marker, or nothing if there is none within
 * reach. Labels choose in the order given; then those that fared badly choose again, ahead of their neighbours.
 */
export function placeLabels(requests: readonly LabelRequest[], room: LabelRoom): (Placement | undefined)[] {
  const { width, height, lines = [], reach = Math.max(width, height) } = room;
  const markersNear = pointCounter(room.markers, width, height);

  const placed: (Placement | undefined)[] = requests.map(() => undefined);

  let lastBlocker = 0;
  /** The label that blocked one box very likely blocks the next, so it is tried first. */
  function isTaken(box: Box): boolean {
    for (let step = 0; step < placed.length; step++) {
      const j = (lastBlocker + step) % placed.length;
      const other = placed[j];
      if (!other || !boxesOverlap(box, other.box)) continue;
      lastBlocker = j;
      return true;
    }
    return false;
  }

  function costOf(i: number, { box, leader }: Placement, limit = Infinity): number {
    let cost = leader ? COST.leader + lengthOf(leader) : NEAREST;
    for (let j = 0; j < placed.length && cost < limit; j++) {
      const other = placed[j];
      if (!other || j === i) continue;

      if (other.leader && crossesBox(other.leader, box)) cost += COST.struckLabel;
      if (leader && crossesBox(leader, other.box)) cost += COST.struckLabel;
      if (leader && other.leader && segmentsCross(leader, other.leader)) cost += COST.crossing;
    }
    if (cost >= limit) return Infinity;
    for (const line of lines) if (crossesBox(line, box)) cost += COST.overLine;
    // A reader gives a name to the marker beside it, whether or not that is its own.
    const strangers = markersNear(box, NEAREST + 2.5) - (leader ? 0 : 1);
    if (strangers > 0) cost += leader ? COST.ambiguous / 2 : COST.ambiguous;
    return cost + (leader && passesMarker(leader) ? COST.overMarker : 0);
  }

  function passesMarker(leader: Segment): boolean {
    const length = lengthOf(leader);
    for (let along = 2 * MARKER_RADIUS; along < length; along += MARKER_RADIUS) {
      const x = leader.x + ((leader.x2 - leader.x) * along) / length;
      const y = leader.y + ((leader.y2 - leader.y) * along) / length;
      if (markersNear({ left: x, top: y, right: x, bottom: y }, 3)) return true;
    }
    return false;
  }

  function choose(i: number): Placement | undefined {
    const { x, y, width: w, height: h } = requests[i];
    let best: Placement | undefined = undefined;
    let least: number = Infinity;
    for (let gap = NEAREST; gap <= reach && gap < least; gap += gap === NEAREST ? 7 : 4 + gap / 12)
      for (const { dx, dy, cost: preference } of DIRECTIONS) {
        // The box hangs from the step's end by its nearest side or corner, and slides to stay inside the plot.
        const left = Math.min(Math.max(x + dx * gap + (w * (clamp(dx * 2.3) - 1)) / 2, 1), width - w - 1);
        const top = Math.min(Math.max(y + dy * gap + (h * (clamp(dy * 1.5) - 1)) / 2, 1), height - h - 1);
        const box = { left, top, right: left + w, bottom: top + h };
        if (left < 0 || top < 0 || isTaken(box) || markersNear(box, MARKER_RADIUS)) continue;
        const line = segmentTo(x, y, box);
        const candidate = { box, leader: lengthOf(line) > NEAREST + 1 ? line : undefined };
        const cost = preference + costOf(i, candidate, least);
        if (cost < least) [best, least] = [candidate, cost];
      }
    return best;
  }

  const standing = (i: number): number => (placed[i] ? costOf(i, placed[i]) : COST.unplaced * (2 - i / placed.length));
  const all = range(requests.length);
  for (const i of all) placed[i] = choose(i);

  for (const size of [2, 4, 3, 6, 1]) {
    for (const i of all) {
      if (standing(i) < 2 * COST.leader + 2 * NEAREST) continue;
      const group = [i, ...rivalsOf(i, requests, placed).slice(0, size)];
      const before = group.map((j) => placed[j]);
      const total = (): number => group.reduce((sum, j) => sum + standing(j), 0);
      const old = total();
      for (const j of group) placed[j] = undefined;
      for (const j of group) placed[j] = choose(j);
      if (total() >= old) group.forEach((j, k) => (placed[j] = before[k]));
    }
  }
  return placed;
}

function clamp(value: number): number {
  return Math.min(Math.max(value, -1), 1);
}

/** The labels in one's way: first those that tangle with it, then those nearest to its point. */
function rivalsOf(i: number, requests: readonly LabelRequest[], placed: readonly (Placement | undefined)[]): number[] {
  const { x, y } = requests[i];
  const own = placed[i];
  const tangles = ({ box, leader }: Placement): boolean =>
    Boolean(
      (own?.leader && (crossesBox(own.leader, box) || (leader && segmentsCross(own.leader, leader)))) ||
      (own && leader && crossesBox(leader, own.box)),
    );
  return placed
    .flatMap((other, j) =>
      other && j !== i ? [{ j, gap: tangles(other) ? 0 : lengthOf(segmentTo(x, y, other.box)) }] : [],
    )
    .sort((a, b) => a.gap - b.gap)
    .map(({ j }) => j);
}
