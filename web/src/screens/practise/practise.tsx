// The list of what there is to practise, and the student's progress in it.

import type { VNode } from "preact";
import { Button } from "../../components/controls";
import { Icon } from "../../components/icon";
import { Warning } from "../../components/messages";
import type { Chapter } from "../../content";
import { stemOf } from "../../device/files";
import { useLeaveWarning, useStored } from "../../device/storage";
import { LANGUAGE_NAMES, useWords } from "../../i18n";
import { type ChapterProgress, ChapterView } from "./chapter";
import { Endless, newEndlessProgress } from "./endless";

const NOT_STARTED: ChapterProgress = { puzzle: "", attempts: {} };

/** `part` is `endless`, a set's file name without `.hb`, or nothing for the list. */
export function Practise({ course, part }: { course: Chapter[]; part: string }): VNode {
  const { t, language } = useWords();
  const stored = useStored<{ sets: Record<string, ChapterProgress> }>("practise", { sets: {} });
  const endless = useStored("endless", newEndlessProgress());
  const hasWork =
    [stored.value.sets, endless.value.attempts].some((work) => Object.keys(work).length > 0) ||
    endless.value.solved > 0;
  const isLosingWork = hasWork && !(stored.isKept && endless.isKept);
  useLeaveWarning(isLosingWork);
  const chapter = course.find(({ name }) => stemOf(name) === part);
  const change = (name: string, how: (progress: ChapterProgress) => Partial<ChapterProgress>): void =>
    stored.update(({ sets }) => {
      const progress = sets[name] ?? NOT_STARTED;
      return { sets: { ...sets, [name]: { ...progress, ...how(progress) } } };
    });
  const forget = (): void => {
    if (!confirm(t("practise-forget-confirm"))) return;
    stored.update({ sets: {} });
    endless.update(newEndlessProgress());
  };

  if (chapter || part === "endless") {
    return (
      <div class="column stack">
        <a class="back" href="#practise">
          <Icon name="back" />
          {t("practise-all")}
        </a>
        {isLosingWork && <Warning text={t("not-kept")} />}
        {chapter ? (
          <ChapterView
            key={chapter.name}
            chapter={chapter}
            progress={stored.value.sets[chapter.name] ?? NOT_STARTED}
            onOpen={(puzzle) => change(chapter.name, () => ({ puzzle }))}
            onAttempt={(id, changed) =>
              change(chapter.name, ({ attempts }) => ({
                attempts: { ...attempts, [id]: { text: "", ...attempts[id], ...changed } },
              }))
            }
          />
        ) : (
          <Endless stored={endless} />
        )}
      </div>
    );
  }
  const ownLanguageFirst = course.toSorted((a, b) => Number(b.language === language) - Number(a.language === language));
  return (
    <div class="column stack">
      <h1>{t("tab-practise")}</h1>
      <p class="soft">{t("practise-about")}</p>
      <ul class="chapters">
        <li>
          <a class="card endless" href="#practise/endless">
            <strong>{t("endless")}</strong>
            <span class="soft small">{t("endless-about")}</span>
          </a>
        </li>
        {ownLanguageFirst.map(({ name, title, language: lang, questionIds }) => {
          const solved = questionIds.filter((id) => stored.value.sets[name]?.attempts[id]?.isSolved).length;
          return (
            <li>
              <a class="card" href={`#practise/${stemOf(name)}`}>
                <strong lang={lang}>{title}</strong>
                <span class="soft small">
                  {t("practise-progress", { solved, total: questionIds.length })}
                  {lang !== language && <span lang={lang}> · {LANGUAGE_NAMES[lang]}</span>}
                </span>
                <span class="bar">
                  <span class="correct" style={{ width: `${(100 * solved) / questionIds.length}%` }} />
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      {hasWork && (
        <div>
          <Button kind="quiet" onClick={forget}>
            {t("practise-forget")}
          </Button>
        </div>
      )}
    </div>
  );
}
