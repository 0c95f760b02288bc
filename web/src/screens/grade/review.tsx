// Shows the doubtful answers one after another, each beside its puzzle, and takes the teacher's decisions.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { Html } from "../../components/html";
import { CallStatus, Warning } from "../../components/messages";
import type { Decision, NamedBytes, ReviewItem } from "../../engine/calls";
import { Engine } from "../../engine/engine";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";

/** The most students who are named beside an answer. */
const SHOWN_STUDENTS = 8;

const viewer = new Engine();

/** Whether two decisions or items are about the same answer. */
export function isSameAnswer(a: Decision | ReviewItem, b: Decision | ReviewItem): boolean {
  return a.student === b.student && a.question === b.question && a.answer === b.answer;
}

interface Props {
  set: NamedBytes[];
  items: ReviewItem[];
  decisions: Decision[];
  /** Null takes the decision back. */
  onDecide: (item: ReviewItem, decision: Decision | null) => void;
}

export function Review({ set, items, decisions, onDecide }: Props): VNode {
  const { t } = useWords();
  const decisionOn = (item: ReviewItem): Decision | undefined =>
    decisions.find((decision) => isSameAnswer(decision, item));
  const open = items.flatMap((item, index) => (decisionOn(item) ? [] : [index]));
  const [[place, setPlace], heading] = [useState(open[0] ?? 0), useRef<HTMLHeadingElement>(null)];
  const index = Math.min(place, items.length - 1);
  const item = items[index];
  const request = item && !item.lacks_variant ? { set, id: item.question, variant: item.variant } : null;
  const view = useCall(viewer, "question", request);
  if (!item) return <p class="message verdict correct">{t("review-none")}</p>;

  const decide = (decision: Decision | null): void => {
    onDecide(item, decision);
    if (decision) setPlace(open.find((other) => other > index) ?? open.find((other) => other < index) ?? index);
    heading.current?.focus();
  };
  const { students } = item;
  const others = students.length - SHOWN_STUDENTS;
  return (
    <div class="stack review">
      <div class="row spread">
        <h3 ref={heading} tabindex={-1}>
          {t("review-place", { place: index + 1, total: items.length })} <code>{item.question}</code>
        </h3>
        <div class="row">
          <Button icon="back" label={t("previous")} disabled={index === 0} onClick={() => setPlace(index - 1)} />
          <Button
            icon="next"
            label={t("next")}
            disabled={index === items.length - 1}
            onClick={() => setPlace(index + 1)}
          />
        </div>
      </div>
      {open.length === 0 && (
        <p class="message verdict correct" role="status">
          {t("review-done")}
        </p>
      )}
      <div class="halves">
        <div class="stack" lang={view.result?.language}>
          {item.lacks_variant && <Warning text={t("review-no-variant")} />}
          <CallStatus call={view} />
          {view.result && (
            <>
              <Html class="printed" html={view.result.figures_html} />
              <Html html={view.result.wording_html} />
              <Html class="message note" html={view.result.answer_html} />
            </>
          )}
        </div>
        <div class="stack">
          <p class="soft">
            {t("review-students", {
              count: students.length,
              names: students.slice(0, SHOWN_STUDENTS).join(", ") + (others > 0 ? ", …" : ""),
            })}
          </p>
          <blockquote class="notation" tabindex={0}>
            {item.written || t("review-blank")}
          </blockquote>
          <Html html={item.reason_html} />
          {item.verdict === "unreadable" && <p class="soft small">{t("review-unreadable")}</p>}
          <DecisionForm
            key={JSON.stringify([item.student, item.question, item.answer])}
            item={item}
            decision={decisionOn(item)}
            onDecide={decide}
            onAmend={(decision) => onDecide(item, decision)}
          />
        </div>
      </div>
    </div>
  );
}

interface FormProps {
  item: ReviewItem;
  decision: Decision | undefined;
  onDecide: (decision: Decision | null) => void;
  /** Changes a decision without going on to the next answer. */
  onAmend: (decision: Decision) => void;
}

function DecisionForm({
  item: { student, question, answer, max, suggestion },
  decision,
  onDecide,
  onAmend,
}: FormProps): VNode {
  const { t } = useWords();
  const id = useId();
  const [[points, setPoints], [comment, setComment]] = [
    useState(decision?.points ?? ""),
    useState(decision?.comment ?? ""),
  ];
  const give = (given: string): void => {
    setPoints(given);
    onDecide({ student, question, answer, points: given, comment });
  };
  const write = (text: string): void => {
    setComment(text);
    if (decision) onAmend({ ...decision, comment: text });
  };
  const offer = (given: number, label: string): VNode => (
    <Button pressed={decision?.points === String(given)} onClick={() => give(String(given))}>
      {label}
    </Button>
  );
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        give(points);
      }}
    >
      {suggestion && (
        <p>
          {t("review-reading")} <code>{suggestion[0]}</code>. {t("review-would-earn", { points: suggestion[1], max })}
        </p>
      )}
      <div class="field">
        <label for={`${id}-comment`}>{t("review-comment")}</label>
        <input id={`${id}-comment`} type="text" value={comment} onInput={(event) => write(event.currentTarget.value)} />
      </div>
      <div class="row bottom">
        {offer(max, t("review-full"))}
        {suggestion &&
          ![max, 0].includes(suggestion[1]) &&
          offer(suggestion[1], t("review-give", { points: suggestion[1] }))}
        {offer(0, t("review-zero"))}
        <div class="field narrow">
          <label for={id}>{t("review-points", { max })}</label>
          <input
            id={id}
            type="number"
            min={0}
            max={max}
            step="any"
            required
            value={points}
            onInput={(event) => setPoints(event.currentTarget.value)}
          />
        </div>
        <button type="submit">{t("review-set")}</button>
      </div>
      {decision && (
        <div class="row">
          <strong>{t("review-decided", { points: Number(decision.points), max })}</strong>
          <Button kind="quiet" icon="undo" onClick={() => onDecide(null)}>
            {t("undo")}
          </Button>
        </div>
      )}
    </form>
  );
}
