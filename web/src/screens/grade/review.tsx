// Shows the doubtful answers one after another, each beside its puzzle, and takes the teacher's decisions.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { Html } from "../../components/html";
import { CallStatus, Warning } from "../../components/messages";
import type { Decision, NamedBytes, ReviewItem } from "../../engine/calls";
import { Engine } from "../../engine/engine";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { DecisionForm } from "./decision-form";

/** The most students who are named beside an answer. */
const SHOWN_STUDENTS = 8;
/** A decision this soon after the next answer appears is the second half of a double click. */
const DOUBLE_CLICK_MS = 600;

const viewer = new Engine();

/** Whether two decisions or items are about the same answer. */
export function isSameAnswer(a: Decision | ReviewItem, b: Decision | ReviewItem): boolean {
  return a.student === b.student && a.question === b.question && a.answer === b.answer;
}

interface Props {
  set: NamedBytes[];
  items: ReviewItem[];
  /** What to call a student, where that is not their label. */
  names?: Map<string, string>;
  /** Whether the items are all the marks of one student, and not the doubtful answers of the class. */
  isOneStudent?: boolean;
  decisions: Decision[];
  /** Null takes the decision back. */
  onDecide: (item: ReviewItem, decision: Decision | null) => void;
}

export function Review({ set, items, names, isOneStudent, decisions, onDecide }: Props): VNode {
  const { t } = useWords();
  const decisionOn = (item: ReviewItem): Decision | undefined =>
    decisions.find((decision) => isSameAnswer(decision, item));
  const open = items.flatMap((item, index) => (decisionOn(item) ? [] : [index]));
  const [[place, setPlace], heading] = [useState(isOneStudent ? 0 : (open[0] ?? 0)), useRef<HTMLHeadingElement>(null)];
  const index = Math.min(place, items.length - 1);
  const item = items[index];
  const request = item && !item.lacks_variant ? { set, id: item.question, variant: item.variant } : null;
  const view = useCall(viewer, "question", request);
  const [last, setLast] = useState<{ place: number; points: string; time: number } | null>(null);
  if (!item) return <p class="message verdict correct">{t("review-none")}</p>;

  const decide = (decision: Decision | null): void => {
    if (last && performance.now() - last.time < DOUBLE_CLICK_MS) return;
    onDecide(item, decision);
    const next =
      decision && !isOneStudent
        ? (open.find((other) => other > index) ?? open.find((other) => other < index))
        : undefined;
    setLast(decision && next !== undefined ? { place: index, points: decision.points, time: performance.now() } : null);
    setPlace(next ?? index);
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
      {isOneStudent && (
        <div class="row">
          {items.map((other, at) => (
            <Button pressed={at === index} onClick={() => setPlace(at)}>
              <span class="small">
                {other.question} <strong>{t("points-out-of", { points: other.points, max: other.max })}</strong>
              </span>
            </Button>
          ))}
        </div>
      )}
      {open.length === 0 && !isOneStudent && (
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
              names:
                students
                  .slice(0, SHOWN_STUDENTS)
                  .map((label) => names?.get(label) ?? label)
                  .join(", ") + (others > 0 ? ", …" : ""),
            })}
          </p>
          <blockquote class="notation" tabindex={0}>
            {item.written || t("review-blank")}
          </blockquote>
          <div>
            <p class="soft small">{t("review-feedback")}</p>
            <Html html={item.reason_html} />
          </div>
          {item.verdict === "unreadable" && !decisionOn(item) && <p class="soft small">{t("review-unreadable")}</p>}
          <DecisionForm
            key={JSON.stringify([item.student, item.question, item.answer])}
            item={item}
            decision={decisionOn(item)}
            onDecide={decide}
            onAmend={(decision) => onDecide(item, decision)}
          />
          <p class="row soft small" role="status">
            {last && last.place !== index && (
              <>
                {t("review-last", { place: last.place + 1, points: Number(last.points) })}
                <Button kind="quiet" onClick={() => setPlace(last.place)}>
                  {t("review-change")}
                </Button>
              </>
            )}
          </p>
        </div>
      </div>
    </div>
  );
}
