// Takes the points and the comment that a teacher gives to one answer.

import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../components/controls";
import type { Decision, ReviewItem } from "../../engine/calls";
import { useWords } from "../../i18n";

interface FormProps {
  item: ReviewItem;
  decision: Decision | undefined;
  onDecide: (decision: Decision | null) => void;
  /** Changes a decision without going on to the next answer. */
  onAmend: (decision: Decision) => void;
}

export function DecisionForm({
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
