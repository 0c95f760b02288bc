// The page on which a student answers a set and saves the file to hand in. It never marks or solves.

import type { VNode } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { Button, useCopy } from "../components/controls";
import { Html } from "../components/html";
import { CallStatus, Warning } from "../components/messages";
import type { HandInContent } from "../content";
import { save } from "../device/files";
import { useLeaveWarning, useStored } from "../device/storage";
import { quickEngine } from "../engine/engine";
import { useCall } from "../engine/hooks";
import { useWords } from "../i18n";
import { type Answer, AnswerField, NO_ANSWER } from "./answer/answer-field";
import { PuzzleCard, TypingHelp } from "./answer/puzzle-card";

interface Work {
  student: string;
  /** The answers, by the ids of their questions. */
  answers: Record<string, Answer>;
  /** The text of the file that was last saved or copied. */
  handedIn: string;
}

const NO_WORK: Work = { student: "", answers: {}, handedIn: "" };

export function HandIn({ content: { sheet, student, signature, storage_key } }: { content: HandInContent }): VNode {
  const { t } = useWords();
  const [nameId, nameField, [isNameWanted, setNameWanted]] = [useId(), useRef<HTMLInputElement>(null), useState(false)];
  const { value: work, update, isKept } = useStored(`hand-in.${storage_key}`, NO_WORK);
  const answerTo = (id: string): Answer => (Object.hasOwn(work.answers, id) && work.answers[id]) || NO_ANSWER;
  const answers = useMemo(
    () =>
      sheet.puzzles
        .flatMap(({ questions }) => questions)
        .map(({ id, code, form }) => ({ id, code, key: form.key, text: answerTo(id).text })),
    [work.answers],
  );
  const name = signature ?? work.student.trim();
  const file = useCall(quickEngine, "answer_file", { student: name, answers });
  const text = new TextDecoder().decode(file.shown?.bytes);
  const { copy, outcome } = useCopy(text);
  const answered = answers.filter((answer) => answer.text.trim() !== "").length;
  const isHandedIn = work.handedIn === text;
  useLeaveWarning(!isKept && answered > 0 && !isHandedIn);

  const withName = (handIn: () => void) => (): void => {
    setNameWanted(name === "");
    if (name === "") return nameField.current?.focus();
    handIn();
  };
  const saveFile = async (): Promise<void> => {
    const { result } = await quickEngine.call("answer_file", { student: name, answers });
    if (!result) return;
    save(result);
    update({ handedIn: new TextDecoder().decode(result.bytes) });
  };
  useEffect(() => {
    if (outcome === "copied") update({ handedIn: text });
  }, [outcome]);
  return (
    <div class="column stack">
      <div class="stack intro">
        <h1 lang={sheet.language}>{sheet.title}</h1>
        {sheet.introduction_html && <Html lang={sheet.language} html={sheet.introduction_html} />}
        <p class="soft" lang={sheet.language}>
          {sheet.summary}
        </p>
        {student === null ? (
          <div class="field">
            <label for={nameId}>{t("hand-in-name")}</label>
            <input
              id={nameId}
              ref={nameField}
              type="text"
              autocomplete="name"
              required
              value={work.student}
              onInput={(event) => update({ student: event.currentTarget.value })}
            />
            {isNameWanted && name === "" && <Warning text={t("hand-in-name-missing")} />}
          </div>
        ) : (
          <p class="message note">{t("hand-in-owner", { student })}</p>
        )}
        <TypingHelp sheet={sheet} />
        {!isKept && <Warning text={t("not-kept")} />}
      </div>
      {sheet.puzzles.map((puzzle) => (
        <PuzzleCard puzzle={puzzle} lang={sheet.language}>
          {puzzle.questions.map((question) => (
            <AnswerField
              puzzle={puzzle}
              question={question}
              lang={sheet.language}
              answer={answerTo(question.id)}
              onChange={(answer) => update((latest) => ({ answers: { ...latest.answers, [question.id]: answer } }))}
            />
          ))}
        </PuzzleCard>
      ))}
      <section class="card stack hand-in">
        <h2>{t("hand-in")}</h2>
        <p>
          {t("hand-in-count", { answered, total: answers.length })} {t("hand-in-how")}
        </p>
        <div class="row">
          <Button kind="primary" icon="save" onClick={withName(() => void saveFile())}>
            {t("hand-in-save")}
          </Button>
          <Button disabled={!file.result} onClick={withName(copy)}>
            {t("hand-in-copy")}
          </Button>
        </div>
        <p role="status">
          {outcome === "refused"
            ? t("copy-refused")
            : outcome === "copied"
              ? t("hand-in-copied")
              : work.handedIn && t(isHandedIn ? "hand-in-saved" : "hand-in-changed")}
        </p>
        <CallStatus call={file} />
        <details open={outcome === "refused"}>
          <summary>{t("hand-in-text")}</summary>
          <textarea class="notation" readOnly rows={answers.length + 3} value={text} aria-label={t("hand-in-text")} />
        </details>
        <div class="row spread">
          <p class="soft small">{isKept && t("hand-in-kept")}</p>
          <Button kind="quiet" onClick={() => confirm(t("hand-in-erase-confirm")) && update(NO_WORK)}>
            {t("hand-in-erase")}
          </Button>
        </div>
      </section>
    </div>
  );
}
