// Draws and changes a diagram: by dragging, by tapping both ends of an edge, or with the arrow keys.

import type { VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { Button, Segments } from "../components/controls";
import { Icon } from "../components/icon";
import type { Colour, Diagram, Joint } from "../engine/calls";
import { useWords } from "../i18n";
import { type Bounds, boundsOf, distance, EDGE_LENGTH, edgeNear, nearest, type Point, pointerIn } from "./geometry";
import { EdgeShape, Ground, Swatch, viewBoxOf } from "./shapes";
import { addEdge, bowOf, EMPTY, moveJoint, REACH, removeEdge, snap } from "./sketch";

type Tool = Colour | "move" | "erase";

const KEY_STEP = EDGE_LENGTH / 2;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

interface Props {
  diagram: Diagram;
  colours: Colour[];
  /** The edges that have no path to the ground. */
  floating: number[];
  edgeNames: string[];
  /** Whether the diagram is out of date, because the notation has an error. */
  isStale: boolean;
  onChange: (diagram: Diagram) => void;
  onUndo: (() => void) | null;
}

/** The view is centred, and grows only when the drawing nears its border. */
function frameAround(diagram: Diagram): Bounds {
  const { left, right, top } = boundsOf(diagram);
  const half = Math.max(150, 35 - left, 35 + right);
  return { left: -half, right: half, top: Math.max(230, top + 55) };
}

export function Sketchpad({ diagram, colours, floating, edgeNames, isStale, onChange, onUndo }: Props): VNode {
  const { t } = useWords();
  const [svg, helpId] = [useRef<SVGSVGElement>(null), useId()];
  const [tool, setTool] = useState<Tool>(colours[0] ?? "blue");
  // The place where the edge that is being drawn starts, or the joint that is being moved.
  const [held, setHeld] = useState<{ joint: Joint; of: Diagram } | null>(null);
  const [cursor, setCursor] = useState<Point & { byKeyboard?: boolean }>({ x: 0, y: 0, byKeyboard: true });
  const stroke = useRef<{ points: Point[]; isSecondTap: boolean } | null>(null);
  const frame = useMemo(() => frameAround(diagram), [diagram]);
  const start = held?.of === diagram ? held.joint : null;

  /** The diagram as it would be if the user let go at this point. */
  const released = (point: Point, trail: Point[]): Diagram => {
    if (!start || tool === "erase") return diagram;
    if (tool === "move") return moveJoint(diagram, start, point);
    const end = distance(start, point) <= REACH ? start : snap(diagram, point);
    const isLoopInTheAir = end === start && !start.ground && !diagram.joints.includes(start);
    return isLoopInTheAir ? diagram : addEdge(diagram, start, end, tool, bowOf(trail, start, end));
  };
  const begin = (point: Point): void => {
    const edge = tool === "erase" ? edgeNear(diagram, point, REACH) : null;
    if (edge !== null) onChange(removeEdge(diagram, edge));
    const joint =
      tool === "move" ? nearest(diagram.joints, 2 * REACH, (other) => distance(other, point)) : snap(diagram, point);
    setHeld(joint && tool !== "erase" ? { joint, of: diagram } : null);
  };
  const finish = (point: Point, trail: Point[]): void => {
    const changed = released(point, trail);
    if (changed !== diagram) onChange(changed);
    setHeld(null);
  };

  const onPointer = (event: PointerEvent): void => {
    if (!svg.current || !event.isPrimary || event.button > 0) return;
    const point = pointerIn(svg.current, event);
    setCursor(point);
    if (event.type === "pointerdown") {
      svg.current.setPointerCapture(event.pointerId);
      stroke.current = { points: [], isSecondTap: start !== null };
      if (!start) begin(point);
    }
    stroke.current?.points.push(point);
    if (event.type === "pointerup" && stroke.current) {
      const { points, isSecondTap } = stroke.current;
      const wasDragged = points.some((other) => distance(other, points[0] ?? point) > (tool === "move" ? 3 : REACH));
      if (isSecondTap || wasDragged) finish(point, isSecondTap ? [] : points);
      stroke.current = null;
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
    if (arrow) {
      const [x, y] = [cursor.x + arrow.x * KEY_STEP, cursor.y + arrow.y * KEY_STEP];
      setCursor({ x: clamp(x, frame.left, frame.right), y: clamp(y, 0, frame.top), byKeyboard: true });
    } else if (event.key === "Enter" || event.key === " ") {
      if (start) finish(cursor, []);
      else begin(cursor);
    } else if (event.key === "Escape" && start) setHeld(null);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) onUndo?.();
    else return;
    event.preventDefault();
  };

  const hasLeftStart = start !== null && (tool === "move" || distance(start, cursor) > REACH);
  const shown = hasLeftStart
    ? released(cursor, stroke.current?.isSecondTap ? [] : (stroke.current?.points ?? []))
    : diagram;
  const [aim, doomed] = [snap(diagram, cursor), tool === "erase" ? edgeNear(diagram, cursor, REACH) : null];
  const place = diagram.joints.includes(aim) ? "joint" : aim.ground ? "ground" : "air";
  const colourTools = colours.map((colour): [Tool, VNode] => [
    colour,
    <>
      <Swatch colour={colour} />
      {t(`colour-${colour}`)}
    </>,
  ]);
  const otherTools = (["move", "erase"] as const).map((name): [Tool, VNode] => [
    name,
    <>
      <Icon name={name} />
      {t(`tool-${name}`)}
    </>,
  ]);
  return (
    <div class="sketchpad">
      <div class="row tools">
        <Segments
          label={t("tool")}
          value={tool}
          options={[...colourTools, ...otherTools]}
          onChange={(chosen) => {
            setTool(chosen);
            setHeld(null);
          }}
        />
        <Button icon="undo" disabled={!onUndo} onClick={() => onUndo?.()}>
          {t("undo")}
        </Button>
        <Button disabled={diagram.edges.length === 0} onClick={() => onChange(EMPTY)}>
          {t("clear")}
        </Button>
      </div>
      <svg
        ref={svg}
        class="diagram stage"
        viewBox={viewBoxOf(frame)}
        preserveAspectRatio="xMidYMax"
        tabindex={0}
        role="application"
        aria-label={t("sketchpad")}
        aria-describedby={helpId}
        data-stale={isStale}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={onPointer}
        onKeyDown={onKeyDown}
        onPointerCancel={() => {
          stroke.current = null;
          setHeld(null);
        }}
      >
        <Ground />
        {shown.edges.map((edge, index) => (
          <g class={`edge ${floating.includes(index + 1) ? "floating" : ""} ${doomed === index + 1 ? "hovered" : ""}`}>
            <EdgeShape diagram={shown} edge={edge} />
          </g>
        ))}
        {start && tool !== "move" && <circle class="held" cx={start.x} cy={-start.y} r="6" />}
        <circle
          class="cursor"
          cx={tool === "erase" ? cursor.x : aim.x}
          cy={-(tool === "erase" ? cursor.y : aim.y)}
          r="8"
        />
      </svg>
      <p id={helpId} class="soft small">
        {t(`sketch-${tool === "move" || tool === "erase" ? tool : "draw"}`)}{" "}
        <span class="keys">{t("sketch-keys")}</span>
      </p>
      <p class="offscreen" aria-live="polite">
        {cursor.byKeyboard &&
          (doomed
            ? edgeNames[doomed - 1]
            : t(`cursor-${place}`, { x: Math.round(aim.x / KEY_STEP), y: Math.round(aim.y / KEY_STEP) }))}
      </p>
      <ul class="offscreen">
        {edgeNames.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
    </div>
  );
}
