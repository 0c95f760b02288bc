// A sketchpad and a field of notation, each of which follows the other.

import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { VERBATIM } from "../components/controls";
import { CallStatus, Warning } from "../components/messages";
import { type Colour, COLOURS, type Diagram } from "../engine/calls";
import { quickEngine } from "../engine/engine";
import { type Call, useCall } from "../engine/hooks";
import { useWords } from "../i18n";
import { centred, type Drawing, EMPTY } from "./sketch";
import { Sketchpad } from "./sketchpad";

export interface Layout {
  /** The drawing's own diagram, or else the layout of its notation. It is null while there is neither. */
  diagram: Diagram | null;
  call: Call<Diagram>;
}

export function useLayout({ notation, diagram }: Drawing): Layout {
  const isBlank = notation.trim() === "";
  const call = useCall(quickEngine, "lay_out", diagram || isBlank ? null : { position: notation }, { delayMs: 120 });
  const laidOut = useMemo(() => call.result && centred(call.result), [call.result]);
  return { diagram: diagram ?? (isBlank ? EMPTY : laidOut), call };
}

interface Props {
  drawing: Drawing;
  layout: Layout;
  onChange: (drawing: Drawing) => void;
  colours?: Colour[];
  /** A drawing from a link. It replaces the present one as a step that can be undone. */
  opened?: Drawing;
  /** For an answer, the elements that name the field and say how it reads. They stand in for the editor's own errors. */
  answer?: { "aria-labelledby": string; "aria-describedby": string };
}

export function PositionEditor({ drawing, layout, onChange, colours = COLOURS, opened, answer }: Props): VNode {
  const { t, language } = useWords();
  const id = useId();
  const [history, setHistory] = useState<Drawing[]>([]);
  const lastGood = useRef(EMPTY);
  const diagram = (lastGood.current = layout.diagram ?? lastGood.current);
  const reading = useCall(quickEngine, "read_diagram", diagram, { language });
  // A deferred effect could run after the next stroke, and put the older diagram back.
  useLayoutEffect(() => {
    if (!drawing.diagram || !reading.reply) return;
    const hasStandingEdges = reading.result && reading.result.floating.length < diagram.edges.length;
    const notation = hasStandingEdges ? (reading.result?.notation ?? "") : "";
    if (notation !== drawing.notation) onChange({ notation, diagram: drawing.diagram });
  }, [reading.reply]);

  const change = (changed: Drawing): void => {
    // A run of typing is undone as one step.
    if (changed.diagram || drawing.diagram || history.length === 0) setHistory([...history, drawing]);
    onChange(changed);
  };
  useLayoutEffect(() => {
    if (!opened) return;
    setHistory([...history, drawing]);
    onChange(opened);
  }, [opened]);
  const previous = history.at(-1);
  const undo =
    previous &&
    (() => {
      setHistory(history.slice(0, -1));
      onChange(previous);
    });
  const floating = reading.result?.floating ?? [];
  return (
    <div class="position-editor">
      <Sketchpad
        diagram={diagram}
        colours={colours}
        floating={floating}
        edgeNames={reading.shown?.edge_names ?? []}
        isStale={!layout.diagram && !layout.call.isBusy}
        onUndo={undo ?? null}
        onChange={(drawn) => change({ notation: drawing.notation, diagram: drawn })}
      />
      {floating.length > 0 && <Warning text={t("floating", { count: floating.length })} />}
      <div class="field">
        <label for={id}>{t("notation")}</label>
        <input
          id={id}
          class="notation"
          type="text"
          value={drawing.notation}
          {...VERBATIM}
          {...answer}
          onInput={(event) => change({ notation: event.currentTarget.value, diagram: null })}
        />
      </div>
      <CallStatus call={layout.call} hidesMessages={answer !== undefined} />
      <CallStatus call={reading} />
    </div>
  );
}
