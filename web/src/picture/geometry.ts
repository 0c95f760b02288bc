// Points and curves of a diagram. Its y points up, and that of SVG points down.

import type { Diagram, Edge } from "../engine/calls";

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  right: number;
  top: number;
}

/** The length of an edge in the library's layouts. */
export const EDGE_LENGTH = 42;
const SAMPLES = 16;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function jointAt(diagram: Diagram, index: number): Point {
  return diagram.joints[index] ?? { x: 0, y: 0 };
}

function controlPoints(diagram: Diagram, { from, to, bends }: Edge): [Point, Point, Point, Point] {
  const [start, end] = [jointAt(diagram, from), jointAt(diagram, to)];
  const handle = (share: number, [x, y]: [number, number]): Point => ({
    x: start.x + (end.x - start.x) * share + x,
    y: start.y + (end.y - start.y) * share + y,
  });
  return [start, handle(1 / 3, bends[0]), handle(2 / 3, bends[1]), end];
}

export function pathOf(diagram: Diagram, edge: Edge): string {
  const [start, ...others] = controlPoints(diagram, edge);
  return `M${start.x} ${-start.y}C${others.map(({ x, y }) => `${x} ${-y}`).join(" ")}`;
}

/** The point that is a share `t` of the way along an edge. */
export function pointOn(diagram: Diagram, edge: Edge, t: number): Point {
  const [a, b, c, d] = controlPoints(diagram, edge);
  const s = 1 - t;
  const mix = (axis: "x" | "y"): number =>
    s ** 3 * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return { x: mix("x"), y: mix("y") };
}

/** The ends are left out, because several edges share them. */
function samples(diagram: Diagram, edge: Edge): Point[] {
  return Array.from({ length: SAMPLES }, (_, index) => pointOn(diagram, edge, (index + 0.5) / SAMPLES));
}

/** The item with the least gap, if that is at most `reach`. */
export function nearest<T>(items: T[], reach: number, gapTo: (item: T) => number): T | null {
  let best: T | null = null;
  for (const item of items) {
    const gap = gapTo(item);
    if (gap <= reach) [best, reach] = [item, gap];
  }
  return best;
}

export function edgeNumbers(diagram: Diagram): number[] {
  return diagram.edges.map((_, index) => index + 1);
}

/** The number of the edge that passes nearest to a point. */
export function edgeNear(diagram: Diagram, point: Point, reach: number, among = edgeNumbers(diagram)): number | null {
  return nearest(among, reach, (number) => {
    const edge = diagram.edges[number - 1];
    return edge ? Math.min(...samples(diagram, edge).map((sample) => distance(sample, point))) : Infinity;
  });
}

export function boundsOf(diagram: Diagram): Bounds {
  const labels = diagram.edges.flatMap(({ label }) => (label ? [{ x: label[0], y: label[1] }] : []));
  const points = [...diagram.joints, ...labels, ...diagram.edges.flatMap((edge) => samples(diagram, edge))];
  const xs = points.length > 0 ? points.map(({ x }) => x) : [0];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.max(0, ...points.map(({ y }) => y)) };
}

/** Where in the diagram a pointer is. */
export function pointerIn(svg: SVGSVGElement, event: MouseEvent): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return { x, y: -y };
}
