// A picture whose edges can be chosen by pointer or by keyboard.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Diagram } from "../engine/calls";
import { useWords } from "../i18n";
import { edgeNear, edgeNumbers, pointerIn } from "./geometry";
import { EdgeShape, frameOf, Ground, viewBoxOf } from "./shapes";

/** A click this near to an edge is on it. */
const REACH = 20;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

interface Props {
  diagram: Diagram;
  names: string[];
  label: string;
  /** The edges that may be chosen. Trying another one calls `onPick` too, so that the user can be told why not. */
  allowed: number[];
  highlighted: number[];
  onPick: (edge: number) => void;
  /** In a game, the edges that are left and the one that was cut last. Without it, the edges are checkboxes. */
  game?: { standing: number[]; lastCut: number | undefined };
}

export function EdgePicker({ diagram, names, label, allowed, highlighted, onPick, game }: Props): VNode {
  const { t } = useWords();
  const svg = useRef<SVGSVGElement>(null);
  const frame = useMemo(() => (game ? frameOf(diagram, 220, 150) : frameOf(diagram, 0, 0)), [diagram]);
  const standing = game?.standing ?? edgeNumbers(diagram);
  const [[hovered, setHovered], [visited, setVisited]] = [useState<number | null>(null), useState(0)];
  // The picture is one stop for the Tab key, and the arrow keys move inside it.
  const current = standing.includes(visited) ? visited : (allowed[0] ?? standing[0]);
  const focus = (edge: number | undefined): void => {
    (svg.current?.querySelector<SVGElement>(`[data-edge="${edge ?? 0}"]`) ?? svg.current)?.focus({
      preventScroll: true,
    });
  };
  const hadFocus = svg.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !standing.includes(visited)) focus(current);
  }, [standing.length]);

  const edgeAt = (event: MouseEvent): number | null =>
    svg.current && edgeNear(diagram, pointerIn(svg.current, event), REACH, standing);
  const onClick = (event: MouseEvent): void => {
    // A screen reader clicks an element, and not a point.
    const named = (event.target as SVGElement).dataset.edge;
    const edge = named === undefined ? edgeAt(event) : Number(named);
    if (edge !== null) onPick(edge);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (current === undefined || (!step && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (step) focus(standing.at((standing.indexOf(current) + step) % standing.length));
    else onPick(current);
  };
  return (
    <svg
      ref={svg}
      class="diagram picker"
      viewBox={viewBoxOf(frame)}
      preserveAspectRatio="xMidYMax"
      role="group"
      aria-label={`${label} ${t("picker-keys")}`}
      tabindex={-1}
      style={{ "--height": frame.top }}
      data-pointing={hovered !== null && allowed.includes(hovered)}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onPointerMove={(event) => setHovered(event.pointerType === "mouse" ? edgeAt(event) : null)}
      onPointerLeave={() => setHovered(null)}
    >
      <Ground />
      {diagram.edges.map((edge, index) => {
        const number = index + 1;
        const [isStanding, isAllowed, isLit] = [standing, allowed, highlighted].map((edges) => edges.includes(number));
        const state = !isStanding
          ? number === game?.lastCut
            ? "cut"
            : game?.standing && "fallen"
          : isLit
            ? "lit"
            : isAllowed && number === hovered
              ? "hovered"
              : "";
        return (
          <g
            class={`edge ${state ?? ""}`}
            data-edge={number}
            role={game ? "button" : "checkbox"}
            aria-label={names[index]}
            aria-checked={game ? undefined : isLit}
            aria-disabled={!isAllowed}
            aria-hidden={!isStanding}
            tabindex={isStanding ? (number === current ? 0 : -1) : undefined}
            onFocus={() => setVisited(number)}
          >
            <EdgeShape diagram={diagram} edge={edge} />
            {edge.label && !game && (
              <text x={edge.label[0]} y={-edge.label[1]}>
                {number}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
