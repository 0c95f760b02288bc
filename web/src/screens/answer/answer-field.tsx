// One question, with the control that suits its kind of answer and a note of how the answer reads.

import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button, VERBATIM } from "../../components/controls";
import { Html } from "../../components/html";
import { CallStatus, Warning } from "../../components/messages";
import type { Colour, Diagram, Language, Preview, Puzzle, Question } from "../../engine/calls";
import { quickEngine } from "../../engine/engine";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { EdgePicker } from "../../picture/edge-picker";
import { edgeNumbers } from "../../picture/geometry";
import { PositionEditor, useLayout } from "../../picture/position-editor";

/** What a student has entered. Only the text is marked, and a diagram keeps the shape that they drew. */
export interface Answer {
  text: string;
  diagram?: Diagram | null;
}

export const NO_ANSWER: Answer = { text: "" };
const GREEN_OUTCOMES = ["N", "P"];
const OUTCOMES = ["L", "R", ...GREEN_OUTCOMES];
const COMPARISONS = ["<", "=", ">", "||"];

interface Props {
  puzzle: Puzzle;
  question: Question;
  /** The language of the sheet. */
  lang: Language;
  answer: Answer;
  onChange: (answer: Answer) => void;
  /** Called for Enter in a field of one line. */
  onSubmit?: () => void;
  children?: ComponentChildren;
}

export function AnswerField({ puzzle, question, lang, answer, onChange, onSubmit, children }: Props): VNode {
  const { t, language } = useWords();
  const id = useId();
  const { input, form } = question;
  const isRead = answer.text.trim() !== "" && input.type !== "essay";
  const preview = useCall(quickEngine, "preview", isRead ? { form, answer: answer.text } : null, {
    language,
    delayMs: 200,
  });
  const labels = { "aria-labelledby": `${id}-wording`, "aria-describedby": `${id}-reading` };
  const setText = (text: string): void => onChange({ text });
  const field = {
    ...labels,
    value: answer.text,
    onInput: (event: Event) => setText((event.target as HTMLInputElement).value),
  };
  const shortcut = (text: string, label: string): VNode => (
    <Button pressed={answer.text === text} onClick={() => setText(answer.text === text ? "" : text)}>
      {label}
    </Button>
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) onSubmit?.();
  };
  return (
    <div
      class="question"
      data-question={question.id}
      role="group"
      aria-labelledby={`${id}-wording`}
      onKeyDown={onKeyDown}
    >
      <div class="wording">
        <Html id={`${id}-wording`} lang={lang} html={question.wording_html} />
        <span class="points" lang={lang}>
          {question.points}
        </span>
      </div>
      {input.type === "cuts" && puzzle.diagram && (
        <Cuts
          diagram={puzzle.diagram}
          names={puzzle.edge_names}
          {...input}
          text={answer.text}
          preview={preview.shown}
          onChange={setText}
        />
      )}
      {input.type === "drawing" && !form.infinite ? (
        <Build answer={answer} colours={input.colours} preview={preview.result} labels={labels} onChange={onChange} />
      ) : input.type === "essay" ? (
        <textarea rows={6} {...field} />
      ) : input.type === "working" ? (
        <textarea rows={4} class="notation" {...VERBATIM} {...field} />
      ) : (
        <div class="row">
          {input.type === "outcome" &&
            (input.is_green ? GREEN_OUTCOMES : OUTCOMES).map((letter) =>
              shortcut(letter, t(`outcome-${letter.toLowerCase()}`)),
            )}
          {input.type === "comparison" && COMPARISONS.map((sign) => shortcut(sign, `G ${sign} H`))}
          <input
            type="text"
            class="notation"
            placeholder={t("answer-placeholder", { type: input.type })}
            {...VERBATIM}
            {...field}
          />
          {input.type === "cuts" && shortcut("none", t("answer-no-cut"))}
        </div>
      )}
      <div id={`${id}-reading`} class="reading" aria-live="polite" data-clear={preview.shown?.is_clear}>
        {preview.shown && <Html html={preview.shown.note_html} />}
      </div>
      {puzzle.diagram && preview.result?.edges.some((edge) => edge > puzzle.edge_names.length) && (
        <Warning text={t("answer-no-such-edge", { count: puzzle.edge_names.length })} />
      )}
      <CallStatus call={preview} />
      {children}
    </div>
  );
}

interface CutsProps {
  diagram: Diagram;
  names: string[];
  colours: Colour[];
  many: boolean;
  text: string;
  preview: Preview | null;
  onChange: (text: string) => void;
}

function Cuts({ diagram, names, colours, many, text, preview, onChange }: CutsProps): VNode {
  const { t } = useWords();
  // Clicks can come faster than the preview of the text that they write.
  const clicked = useRef({ text: "", edges: [] as number[] });
  const chosen = clicked.current.text === text ? clicked.current.edges : (preview?.edges ?? []);
  const allowed = edgeNumbers(diagram).filter((number) =>
    colours.some((colour) => colour === diagram.edges[number - 1]?.colour),
  );
  const toggle = (edge: number): void => {
    if (!allowed.includes(edge) && !chosen.includes(edge)) return;
    const others = many ? chosen.filter((other) => other !== edge) : [];
    const edges = chosen.includes(edge) ? others : [...others, edge].sort((a, b) => a - b);
    clicked.current = { text: edges.join(", "), edges };
    onChange(clicked.current.text);
  };
  const label = t(many ? "answer-click-many" : "answer-click-one");
  return (
    <div class="cuts">
      <EdgePicker
        diagram={diagram}
        names={names}
        label={label}
        allowed={allowed}
        highlighted={chosen}
        onPick={toggle}
      />
      <p class="soft small" aria-hidden="true">
        {label}
      </p>
    </div>
  );
}

interface BuildProps {
  answer: Answer;
  colours: Colour[];
  preview: Preview | null;
  labels: { "aria-labelledby": string; "aria-describedby": string };
  onChange: (answer: Answer) => void;
}

function Build({ answer: { text, diagram = null }, colours, preview, labels, onChange }: BuildProps): VNode {
  // An answer in words, such as "blue, red", is drawn as the marker reads it.
  const layout = useLayout({ notation: preview?.claim ?? text, diagram });
  return (
    <PositionEditor
      drawing={{ notation: text, diagram }}
      layout={layout}
      colours={colours}
      answer={labels}
      onChange={(drawing) => onChange({ text: drawing.notation, diagram: drawing.diagram })}
    />
  );
}
