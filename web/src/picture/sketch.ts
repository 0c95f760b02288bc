// The edits that can be made to a diagram. Each returns a new one.

import type { Colour, Diagram, Edge, Joint, Pair } from "../engine/calls";
import { boundsOf, distance, EDGE_LENGTH, edgeNear, jointAt, nearest, type Point, pointOn } from "./geometry";

/** A position as its author has it. Without a diagram, the library lays the notation out. */
export interface Drawing {
  notation: string;
  diagram: Diagram | null;
}

export const EMPTY: Diagram = { joints: [], edges: [] };
/** A point this near to a joint, or to the ground, is on it. */
export const REACH = 15;
/** The middle of a cubic curve moves by this share of what both its handles move. */
const MIDDLE_SHARE = 0.75;

/** Where an edge would end if it were let go at this point. It cannot end in the middle of another edge. */
export function snap(diagram: Diagram, point: Point): Joint {
  const gapTo = (joint: Point): number => distance(joint, point);
  const joint = nearest(diagram.joints, REACH, gapTo);
  if (joint) return joint;
  if (point.y < REACH) return { x: Math.round(point.x), y: 0, ground: true };
  const edge = diagram.edges[(edgeNear(diagram, point, REACH / 3) ?? 0) - 1];
  const ends = diagram.joints.filter((_, index) => index === edge?.from || index === edge?.to);
  return nearest(ends, Infinity, gapTo) ?? { x: Math.round(point.x), y: Math.round(point.y), ground: false };
}

/** Adds an edge. `bow` is how far its middle lies to the left of the straight line. */
export function addEdge(diagram: Diagram, start: Joint, end: Joint, colour: Colour, bow = 0): Diagram {
  const joints = [...diagram.joints];
  const indexOf = (joint: Joint): number => {
    const index = joints.findIndex((other) => distance(other, joint) < 1);
    return index < 0 ? joints.push(joint) - 1 : index;
  };
  const [from, to] = [indexOf(start), indexOf(end)];
  return { joints, edges: [...diagram.edges, placeEdge({ joints, edges: diagram.edges }, { from, to, colour }, bow)] };
}

/** Bends an edge so that it lies neither along the ground nor on top of another. */
function placeEdge(diagram: Diagram, ends: Omit<Edge, "bends">, bow: number): Edge {
  const [start, end] = [jointAt(diagram, ends.from), jointAt(diagram, ends.to)];
  const length = distance(start, end);
  const bowed = (by: number): Edge => {
    const scale = by / MIDDLE_SHARE / length;
    const bend: Pair = [Math.round((start.y - end.y) * scale), Math.round((end.x - start.x) * scale)];
    return { ...ends, bends: [bend, bend] };
  };
  const looped = (turn: number): Edge => {
    const handle = (angle: number): Pair => [Math.round(56 * Math.sin(angle)), Math.round(56 * Math.cos(angle))];
    return { ...ends, bends: [handle(turn - 0.6), handle(turn + 0.6)] };
  };
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4];
  const candidates = steps.map((step) => (length === 0 ? looped(step * 1.2) : bowed(bow + step * 14)));
  const isClear = (edge: Edge): boolean => {
    const isFree = (t: number): boolean => edgeNear(diagram, pointOn(diagram, edge, t), 5) === null;
    return pointOn(diagram, edge, 0.5).y > 6 && [0.3, 0.5, 0.7].some(isFree);
  };
  return candidates.find(isClear) ?? (length === 0 ? looped(0) : bowed(bow));
}

/** How far a stroke strays to the left of the line between its ends. A slight wobble counts as straight. */
export function bowOf(stroke: Point[], start: Point, end: Point): number {
  const length = distance(start, end) || Infinity;
  const offsets = stroke.map(
    ({ x, y }) => ((end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x)) / length,
  );
  const widest = offsets.reduce((most, offset) => (Math.abs(offset) > Math.abs(most) ? offset : most), 0);
  return Math.abs(widest) > REACH ? Math.sign(widest) * Math.min(Math.abs(widest), 2 * EDGE_LENGTH) : 0;
}

export function removeEdge(diagram: Diagram, number: number): Diagram {
  return withoutLoneJoints({ ...diagram, edges: diagram.edges.filter((_, index) => index !== number - 1) });
}

/** Moves a joint. If it lands on another joint, the two become one. */
export function moveJoint(diagram: Diagram, moved: Joint, point: Point): Diagram {
  const others = diagram.joints.filter((joint) => joint !== moved);
  const target = snap({ joints: others, edges: [] }, point);
  const joints = diagram.joints.map((joint) => (joint === moved ? target : joint));
  const merged = (index: number): number => (joints[index] === target ? joints.indexOf(target) : index);
  const result: Diagram = { joints, edges: [] };
  for (const { from, to, colour, bends } of diagram.edges) {
    const edge = { from: merged(from), to: merged(to), colour, bends };
    const isAffected = joints[from] === target || joints[to] === target;
    const isNewLoop = edge.from === edge.to && from !== to;
    const middle = pointOn(result, edge, 0.5);
    const isHidden = middle.y <= 6 || edgeNear(result, middle, 3) !== null;
    result.edges.push(isNewLoop || (isAffected && isHidden) ? placeEdge(result, edge, 0) : edge);
  }
  return withoutLoneJoints(result);
}

function withoutLoneJoints({ joints, edges }: Diagram): Diagram {
  const used = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  return {
    joints: used.flatMap((index) => joints[index] ?? []),
    edges: edges.map((edge) => ({ ...edge, from: used.indexOf(edge.from), to: used.indexOf(edge.to) })),
  };
}

/** Slides a diagram to the middle of the sketchpad, and drops its edge numbers. */
export function centred(diagram: Diagram): Diagram {
  const { left, right } = boundsOf(diagram);
  return {
    joints: diagram.joints.map((joint) => ({ ...joint, x: joint.x - Math.round((left + right) / 2) })),
    edges: diagram.edges.map(({ from, to, colour, bends }) => ({ from, to, colour, bends })),
  };
}
