// The positions that a visitor can choose from. They are drawn on a grid whose squares are one edge wide.

import type { Colour, Diagram, Joint } from "../../engine/calls";
import { EDGE_LENGTH } from "../../picture/geometry";
import { addEdge, EMPTY } from "../../picture/sketch";

/** A path of one colour, as the x and y of each joint in turn. The same joint twice makes a loop. */
type Path = [Colour, ...number[]];

function drawn(...paths: Path[]): Diagram {
  let diagram = EMPTY;
  for (const [colour, ...numbers] of paths) {
    const joint = (index: number): Joint => {
      const [x = 0, y = 0] = numbers.slice(index).map((length) => Math.round(length * EDGE_LENGTH));
      return { x, y, ground: y === 0 };
    };
    for (let index = 2; index < numbers.length; index += 2)
      diagram = addEdge(diagram, joint(index - 2), joint(index), colour);
  }
  return diagram;
}

/** Left can win each of these by starting, under the normal rules. */
export const GALLERY = {
  cottage: drawn(
    ["blue", -2.8, 0, -2.8, 1.3],
    ["red", -2.8, 1.3, -1, 1.3],
    ["red", -1, 1.3, -1, 0],
    ["blue", -2.8, 1.3, -1.9, 2.3, -1, 1.3],
    ["red", 0.9, 0, 0.9, 1.1],
    ["blue", 0.9, 1.1, 0.1, 1.9],
    ["blue", 0.9, 1.1, 1, 2.2],
    ["red", 1, 2.2, 0.4, 3],
    ["blue", 1, 2.2, 1.7, 2.9],
    ["red", 0.9, 1.1, 1.8, 1.7],
    ["green", 2.7, 0, 2.7, 0.8],
    ["blue", 2.7, 0.8, 2.7, 0.8],
  ),
  stalks: drawn(
    ["blue", -1.5, 0, -1.5, 1],
    ["red", -1.5, 1, -1.5, 2],
    ["blue", -1.5, 2, -1.5, 3],
    ["blue", -0.5, 0, -0.5, 1],
    ["red", -0.5, 1, -0.5, 2, -0.5, 3],
    ["red", 0.5, 0, 0.5, 1],
    ["blue", 0.5, 1, 0.5, 2],
    ["red", 1.5, 0, 1.5, 1],
    ["blue", 1.5, 1, 1.5, 2, 1.5, 3],
  ),
  bamboo: drawn(
    ["green", -1.2, 0, -1.2, 1, -1.2, 2],
    ["green", 0, 0, 0, 1, 0, 2, 0, 3],
    ["green", 1.2, 0, 1.2, 1, 1.2, 2, 1.2, 3, 1.2, 4],
  ),
  dog: drawn(
    ["green", -1.7, 0, -1.2, 1, -0.7, 0],
    ["green", 0.3, 0, 0.8, 1, 1.3, 0],
    ["green", -1.2, 1, 0.8, 1, 0.8, 1.9, -1.2, 1.9, -1.2, 1],
    ["green", -1.2, 1.9, -1.9, 2.4, -2.1, 3.1],
    ["green", 0.8, 1.9, 1.2, 2.5, 2.2, 2.5, 1.3, 3.2, 1.2, 2.5],
    ["green", 1.3, 3.2, 0.6, 3.4],
  ),
  flowers: drawn(
    ["green", -2, 0, -2, 1, -2, 2],
    ["blue", -2, 2, -2, 2, -2, 2, -2, 2],
    ["green", 0, 0, 0, 1],
    ["green", 2, 0, 2, 1, 2, 2],
    ["red", 2, 2, 2, 2, 2, 2],
  ),
  bridge: drawn(
    ["blue", -2.4, 0, -1.6, 1],
    ["red", -1.6, 1, 0, 1],
    ["blue", 0, 1, 1.6, 1],
    ["red", 1.6, 1, 2.4, 0],
    ["red", -1.6, 1, -0.8, 2],
    ["blue", -0.8, 2, 0, 1],
    ["red", 0, 1, 0.8, 2],
    ["blue", 0.8, 2, 1.6, 1],
    ["blue", -0.8, 2, 0.8, 2],
    ["green", 0, 0, 0, 1],
  ),
};
