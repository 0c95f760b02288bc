// A position in the page's address. Links are kept by their users, so every later release must read this format.

import { COLOURS, type Diagram, type Edge, type Joint, RULES, type Rules } from "../engine/calls";
import type { Drawing } from "../picture/sketch";

const FORMAT = "1";

export interface SharedPosition {
  drawing: Drawing;
  rules: Rules;
}

/** The part of an address after `#`. A position that was drawn by hand keeps its shape. */
export function linkTo(screen: string, { drawing: { notation, diagram }, rules }: SharedPosition): string {
  const list = (rows: number[][]): string => rows.map((row) => row.map(Math.round).join("_")).join("*");
  const edge = ({ from, to, colour, bends }: Edge): number[] => {
    return [from, to, COLOURS.indexOf(colour), ...(bends.flat().some(Math.round) ? bends.flat() : [])];
  };
  const position: Record<string, string> = diagram
    ? { joints: list(diagram.joints.map(({ x, y }) => [x, y])), edges: list(diagram.edges.map(edge)) }
    : { position: notation };
  // The format comes last, so that a link that was cut short is refused and not misread.
  return `#${screen}?${new URLSearchParams({ rules, ...position, format: FORMAT })}`;
}

/** Returns null if the link is damaged or is from a later release. */
export function readLink(query: string): SharedPosition | null {
  const fields = new URLSearchParams(query);
  const rules = RULES.find((name) => name === fields.get("rules"));
  if (fields.get("format") !== FORMAT || !rules) return null;
  const notation = fields.get("position");
  const diagram = notation === null ? readDiagram(fields.get("joints") ?? "", fields.get("edges") ?? "") : null;
  return notation === null && !diagram ? null : { drawing: { notation: notation ?? "", diagram }, rules };
}

function readDiagram(jointList: string, edgeList: string): Diagram | null {
  if (![jointList, edgeList].every((list) => /^(-?\d{1,6}([_*]-?\d{1,6}){1,3000})?$/.test(list))) return null;
  const rows = (list: string): number[][] => (list ? list.split("*").map((row) => row.split("_").map(Number)) : []);
  const [joints, edges]: [Joint[], Edge[]] = [[], []];
  for (const [x = 0, y = -1] of rows(jointList)) {
    if (y < 0) return null;
    joints.push({ x, y, ground: y === 0 });
  }
  for (const [from = -1, to = -1, colourIndex = -1, x1 = 0, y1 = 0, x2 = 0, y2 = 0] of rows(edgeList)) {
    const colour = COLOURS[colourIndex];
    if (!colour || !joints[from] || !joints[to]) return null;
    edges.push({
      from,
      to,
      colour,
      bends: [
        [x1, y1],
        [x2, y2],
      ],
    });
  }
  return { joints, edges };
}
