// Draws the ground and the edges. As in print, blue is solid, red is dashed and green is hollow.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Colour, Diagram, Edge } from "../engine/calls";
import { useWords } from "../i18n";
import { type Bounds, boundsOf, jointAt, pathOf } from "./geometry";

const GROUND_DEPTH = 16;
/** The ground reaches this far each way, which is past the edge of any view. */
const GROUND_REACH = 20_000;

export function viewBoxOf({ left, right, top }: Bounds): string {
  return `${left} ${-top} ${right - left} ${top + GROUND_DEPTH}`;
}

/** A diagram's bounds with a margin, widened to at least this size. */
export function frameOf(diagram: Diagram, width: number, height: number): Bounds {
  const { left, right, top } = boundsOf(diagram);
  const margin = Math.max(20, (width - (right - left)) / 2);
  return { left: left - margin, right: right + margin, top: Math.max(top + 20, height) };
}

export function Ground(): VNode {
  const id = useId();
  return (
    <g class="ground" aria-hidden="true">
      <pattern id={id} width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <path d="M3 0v7" />
      </pattern>
      <rect class="soil" x={-GROUND_REACH} width={2 * GROUND_REACH} height={GROUND_REACH} />
      <rect x={-GROUND_REACH} width={2 * GROUND_REACH} height="7" fill={`url(#${id})`} />
      <path class="surface" d={`M${-GROUND_REACH} 0H${GROUND_REACH}`} />
    </g>
  );
}

function Stroke({ colour, path }: { colour: Colour; path: string }): VNode {
  return (
    <>
      <path class={`stroke ${colour}`} d={path} />
      {colour === "green" && <path class="stroke core" d={path} />}
    </>
  );
}

export function EdgeShape({ diagram, edge }: { diagram: Diagram; edge: Edge }): VNode {
  const path = pathOf(diagram, edge);
  const ends = [edge.from, edge.to].map((index) => jointAt(diagram, index));
  return (
    <>
      <path class="focus-ring" d={path} />
      <path class="halo" d={path} />
      <Stroke colour={edge.colour} path={path} />
      {ends.map(({ x, y }) => (
        <circle class="joint" cx={x} cy={-y} r="3.2" />
      ))}
    </>
  );
}

export function Swatch({ colour }: { colour: Colour }): VNode {
  return (
    <svg class="swatch" viewBox="0 0 30 10" aria-hidden="true">
      <Stroke colour={colour} path="M3 5H27" />
    </svg>
  );
}

/** Says who may cut each of the colours. */
export function Legend({ colours }: { colours: Colour[] }): VNode {
  const { t } = useWords();
  return (
    <ul class="legend">
      {colours.map((colour) => (
        <li>
          <Swatch colour={colour} /> {t(`legend-${colour}`)}
        </li>
      ))}
    </ul>
  );
}

export function Thumbnail({ diagram }: { diagram: Diagram }): VNode {
  return (
    <svg
      class="diagram thumbnail"
      viewBox={viewBoxOf(frameOf(diagram, 0, 0))}
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      <Ground />
      {diagram.edges.map((edge) => (
        <EdgeShape diagram={diagram} edge={edge} />
      ))}
    </svg>
  );
}
