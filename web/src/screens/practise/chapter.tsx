// One set of the course, shown a puzzle at a time.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../components/controls";
import { Html } from "../../components/html";
import { Icon } from "../../components/icon";
import { CallStatus } from "../../components/messages";
import type { Chapter } from "../../content";
import { bytesOf } from "../../device/files";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { TypingHelp } from "../answer/puzzle-card";
import { type Attempt, type Attempts, Exercise, isSolved, marker } from "./exercise";

export interface ChapterProgress {
  /** The name of the puzzle that was open last. */
  puzzle: string;
  attempts: Attempts;
}

interface Props {
  chapter: Chapter;
  progress: ChapterProgress;
  onOpen: (puzzle: string) => void;
  onAttempt: (id: string, change: Partial<Attempt>) => void;
}

export function ChapterView({ chapter, progress, onOpen, onAttempt }: Props): VNode {
  const { t } = useWords();
  const set = useMemo(() => [bytesOf(chapter)], [chapter]);
  const call = useCall(marker, "screen_sheet", { set });
  const [sheet, puzzles] = [call.result, call.result?.puzzles ?? []];
  const index = Math.max(
    0,
    puzzles.findIndex(({ name }) => name === progress.puzzle),
  );
  const [previous, puzzle, next] = [-1, 0, 1].map((step) => puzzles[index + step]);
  const open = (name: string): void => {
    onOpen(name);
    document.querySelector<HTMLElement>(".puzzle-numbers")?.focus();
  };
  return (
    <>
      <h1 lang={chapter.language}>{chapter.title}</h1>
      <CallStatus call={call} />
      {sheet && puzzle && (
        <>
          {sheet.introduction_html && <Html class="soft" lang={sheet.language} html={sheet.introduction_html} />}
          <div class="row puzzle-numbers" role="group" aria-label={t("practise-puzzles")} tabindex={-1}>
            {puzzles.map((other, place) => {
              const isDone = isSolved(other, progress.attempts);
              const label = t("practise-puzzle", { number: place + 1, solved: String(isDone) });
              return (
                <Button
                  label={label}
                  pressed={other === puzzle}
                  icon={isDone ? "check" : undefined}
                  onClick={() => onOpen(other.name)}
                >
                  {place + 1}
                </Button>
              );
            })}
          </div>
          <Exercise
            key={puzzle.name}
            set={set}
            puzzle={puzzle}
            lang={sheet.language}
            attempts={progress.attempts}
            onChange={onAttempt}
          />
          <div class="row spread">
            <Button icon="back" disabled={!previous} onClick={() => previous && open(previous.name)}>
              {t("previous")}
            </Button>
            {next ? (
              <Button
                kind={isSolved(puzzle, progress.attempts) ? "primary" : undefined}
                onClick={() => open(next.name)}
              >
                {t("next")}
                <Icon name="next" />
              </Button>
            ) : (
              <a class="button" href="#practise">
                {t("practise-all")}
              </a>
            )}
          </div>
          <TypingHelp sheet={sheet} />
        </>
      )}
    </>
  );
}
