// Generated puzzles, one after another.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button, Segments, Select } from "../../components/controls";
import { Icon } from "../../components/icon";
import { CallStatus } from "../../components/messages";
import { bytesOf } from "../../device/files";
import type { Stored } from "../../device/storage";
import type { Description, Pair } from "../../engine/calls";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { TypingHelp } from "../answer/puzzle-card";
import { type Attempts, Exercise, isSolved, marker } from "./exercise";

const TOPICS = {
  bamboo: { shape: "bamboo", colours: ["green"] },
  "green-trees": { shape: "tree", colours: ["green"] },
  "green-graphs": { shape: "graph", colours: ["green"] },
  stalks: { shape: "stalk", colours: ["blue", "red"] },
  trees: { shape: "tree", colours: ["blue", "red"] },
  graphs: { shape: "graph", colours: ["blue", "red"] },
  flowers: { shape: "flowers", colours: null },
} satisfies Record<string, Omit<Description, "edges">>;

const SIZES = { small: [4, 6], medium: [7, 9], large: [10, 13] } satisfies Record<string, Pair>;

export interface EndlessProgress {
  topic: keyof typeof TOPICS;
  size: keyof typeof SIZES;
  seed: number;
  attempts: Attempts;
  /** How many puzzles were solved before this one. */
  solved: number;
}

export function newEndlessProgress(): EndlessProgress {
  return { topic: "bamboo", size: "small", seed: Math.floor(Math.random() * 1e9), attempts: {}, solved: 0 };
}

export function Endless({ stored: { value, update } }: { stored: Stored<EndlessProgress> }): VNode {
  const { t, language } = useWords();
  const { topic, size, seed, attempts } = value;
  const made = useCall(marker, "generate", { ...TOPICS[topic], edges: SIZES[size], count: 1, seed }, { language });
  const set = useMemo(
    () => (made.result === null ? null : [bytesOf({ name: "endless.hb", text: made.result })]),
    [made.result],
  );
  const call = useCall(marker, "screen_sheet", set && { set });
  const [sheet, puzzle] = [call.result, call.result?.puzzles[0]];
  const isDone = puzzle !== undefined && isSolved(puzzle, attempts);
  const solved = value.solved + Number(isDone);
  const next = (change: Partial<EndlessProgress>): void => update({ seed: seed + 1, attempts: {}, solved, ...change });
  return (
    <>
      <h1>{t("endless")}</h1>
      <div class="row bottom">
        <Select
          label={t("endless-topic")}
          value={topic}
          onChange={(chosen) => next({ topic: chosen })}
          options={(Object.keys(TOPICS) as (typeof topic)[]).map((name) => [name, t(`topic-${name}`)])}
        />
        <Segments
          label={t("endless-size")}
          value={size}
          onChange={(chosen) => next({ size: chosen })}
          options={(Object.keys(SIZES) as (typeof size)[]).map((name) => [name, t(`size-${name}`)])}
        />
      </div>
      <CallStatus call={made.result ? call : made} />
      {set && sheet && puzzle && (
        <Exercise
          key={seed}
          set={set}
          puzzle={{ ...puzzle, heading: t(`topic-${topic}`) }}
          lang={sheet.language}
          attempts={attempts}
          onChange={(id, change) =>
            update((latest) => ({
              attempts: { ...latest.attempts, [id]: { text: "", ...latest.attempts[id], ...change } },
            }))
          }
        />
      )}
      <div class="row spread">
        <p role="status">{t("endless-solved", { count: solved })}</p>
        <Button kind={isDone ? "primary" : undefined} onClick={() => next({})}>
          {t("endless-next")}
          <Icon name="next" />
        </Button>
      </div>
      {sheet && <TypingHelp sheet={sheet} />}
    </>
  );
}
