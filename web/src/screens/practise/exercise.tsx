// One puzzle, marked as soon as the student asks.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog } from "../../components/controls";
import { Html } from "../../components/html";
import { Icon } from "../../components/icon";
import { CallStatus } from "../../components/messages";
import { linkTo } from "../../device/link";
import type { Language, NamedBytes, Puzzle, Question, Verdict } from "../../engine/calls";
import { Engine } from "../../engine/engine";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { centred } from "../../picture/sketch";
import { type Answer, AnswerField, NO_ANSWER } from "../answer/answer-field";
import { PuzzleCard } from "../answer/puzzle-card";

export const marker = new Engine();

export interface Attempt extends Answer {
  /** The text that was last checked. */
  checked?: string;
  /** Whether any answer so far has been correct. */
  isSolved?: boolean;
}

/** The attempts at one set, by the ids of its questions. */
export type Attempts = Record<string, Attempt>;

interface Props {
  set: NamedBytes[];
  puzzle: Puzzle;
  lang: Language;
  attempts: Attempts;
  onChange: (id: string, change: Partial<Attempt>) => void;
}

export function isSolved(puzzle: Puzzle, attempts: Attempts): boolean {
  const marked = puzzle.questions.filter(({ input }) => input.type !== "essay");
  return marked.length > 0 && marked.every(({ id }) => attempts[id]?.isSolved);
}

export function Exercise(props: Props): VNode {
  const { t } = useWords();
  const { diagram, rules, questions } = props.puzzle;
  const play = diagram && (
    <a class="button quiet" href={linkTo("play", { drawing: { notation: "", diagram: centred(diagram) }, rules })}>
      <Icon name="play" />
      {t("play-this")}
    </a>
  );
  return (
    <PuzzleCard puzzle={props.puzzle} lang={props.lang} action={play}>
      {questions.map((question) => (
        <MarkedQuestion key={question.id} {...props} question={question} />
      ))}
    </PuzzleCard>
  );
}

function MarkedQuestion({ set, puzzle, question, lang, attempts, onChange }: Props & { question: Question }): VNode {
  const { t } = useWords();
  const { id } = question;
  const attempt: Attempt = attempts[id] ?? NO_ANSWER;
  const [isRevealed, setRevealed] = useState(false);
  const isEssay = question.input.type === "essay";
  const mark = useCall(marker, "mark", attempt.checked === attempt.text ? { set, id, answer: attempt.text } : null);
  const verdict: Verdict | undefined = mark.result?.verdict;
  useEffect(() => {
    if (verdict === "correct" && !attempt.isSolved) onChange(id, { isSolved: true });
  }, [verdict]);
  const check = (): void => onChange(id, { checked: attempt.text });
  return (
    <AnswerField
      puzzle={puzzle}
      question={question}
      lang={lang}
      answer={attempt}
      onSubmit={check}
      onChange={({ text, diagram = null }) => onChange(id, { text, diagram })}
    >
      <div class="row">
        {!isEssay && (
          <Button kind="primary" onClick={check}>
            {t("practise-check")}
          </Button>
        )}
        <Button kind="quiet" onClick={() => setRevealed(true)}>
          {t("practise-solution")}
        </Button>
      </div>
      <div aria-live="polite">
        {mark.result && (
          <div class={`message verdict ${mark.result.verdict}`}>
            <strong>{t("practise-verdict", { verdict: mark.result.verdict })}</strong>
            {mark.result.verdict === "review" ? (
              <p>{t("practise-rephrase")}</p>
            ) : (
              <Html lang={lang} html={mark.result.feedback_html} />
            )}
          </div>
        )}
      </div>
      <CallStatus call={mark} />
      {isRevealed && (
        <Dialog title={t("solution")} onClose={() => setRevealed(false)}>
          <Solution set={set} id={id} />
        </Dialog>
      )}
    </AnswerField>
  );
}

function Solution({ set, id }: { set: NamedBytes[]; id: string }): VNode {
  const view = useCall(marker, "question", { set, id, variant: null });
  const steps = useCall(marker, "solution", { set, id });
  return (
    <div class="stack" lang={view.result?.language}>
      {view.result && <Html html={view.result.wording_html} />}
      {view.result && <Html class="printed" html={view.result.figures_html} />}
      {view.result && <Html class="message note" html={view.result.answer_html} />}
      {steps.result && <Html class="printed" html={steps.result} />}
      <CallStatus call={view.result ? steps : view} />
    </div>
  );
}
