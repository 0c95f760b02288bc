// Makes what students answer on: hand-in pages, or a quiz for a course site. Either may have variants.

import type { VNode } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { Button, Checkbox, Segments } from "../../components/controls";
import { FileDrop } from "../../components/file-drop";
import { CallStatus, Messages } from "../../components/messages";
import { filesIn, save, stemOf } from "../../device/files";
import type { FileGroup, NamedBytes } from "../../engine/calls";
import { useAction, useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { exporter, PrintPreview } from "./print";

const PLACES = ["page", "moodle", "canvas"] as const;
/** The seed that `generate --like` takes if it is given none. */
const SEED = 0;
const COUNTS = { min: 2, max: 100, first: 10 };

interface Props {
  file: NamedBytes;
  /** This page as it was before anything was drawn on it. */
  page: NamedBytes;
}

export function HandOut({ file, page }: Props): VNode {
  const { t } = useWords();
  const [place, setPlace] = useState<(typeof PLACES)[number]>("page");
  const [isVaried, setVaried] = useState(false);
  const [hints, setHints] = useState(true);
  const [roster, setRoster] = useState<FileGroup[]>([]);
  const [earlier, setEarlier] = useState<FileGroup[]>([]);
  const [count, setCount] = useState(COUNTS.first);
  const [savedArchive, setSavedArchive] = useState<NamedBytes | null>(null);
  const [countId, stem, isPage] = [useId(), stemOf(file.name), place === "page"];

  const recipients = isPage
    ? { roster: filesIn(roster)[0] ?? null, earlier: filesIn(earlier) }
    : { roster: null, earlier: [] };
  const isKnown = isPage
    ? recipients.roster !== null
    : Number.isInteger(count) && count >= COUNTS.min && count <= COUNTS.max;
  const request = isVaried && isKnown ? { set: file, ...recipients, count, seed: SEED } : null;
  const variants = useCall(exporter, "variants", request, { delayMs: 200 });
  const archive = variants.result?.archive;
  const set = useMemo(() => (isVaried ? archive && [archive] : [file]), [isVaried, archive, file]);
  const output = useAction(exporter);
  useEffect(output.clear, [place, set]);
  const saveVariants = (files: NamedBytes): void => {
    save({ ...files, name: `${stem}-variants.zip` });
    setSavedArchive(files);
  };
  const saveOutput = async (files: NamedBytes[]): Promise<void> => {
    const { result } = await (place === "page"
      ? output.run("hand_in_pages", { set: files, page, hints })
      : output.run("quiz", { set: files, site: place, hints }));
    if (result) save({ ...result, name: `${stem}-${result.name}` });
  };
  // Answers to variants cannot be graded without the variants, so those are saved first.
  const isReady = set !== undefined && (!isVaried || savedArchive === archive);
  return (
    <div class="stack">
      <Segments
        label={t("hand-out-where")}
        value={place}
        options={PLACES.map((name) => [name, t(`hand-out-on-${name}`)])}
        onChange={setPlace}
      />
      <Segments
        label={t("hand-out-who")}
        value={isVaried}
        options={[
          [false, t("hand-out-same")],
          [true, t("hand-out-varied")],
        ]}
        onChange={setVaried}
      />
      {isVaried && isPage && (
        <div class="file-drops">
          <FileDrop
            title={t("roster")}
            help={t("hand-out-roster-help")}
            takes="file"
            groups={roster}
            onChange={setRoster}
          />
          <FileDrop
            title={t("hand-out-earlier")}
            help={t("hand-out-earlier-help")}
            takes="set"
            groups={earlier}
            onChange={setEarlier}
          />
        </div>
      )}
      {isVaried && !isPage && (
        <div class="field narrow">
          <label for={countId}>{t("hand-out-count", { min: COUNTS.min, max: COUNTS.max })}</label>
          <input
            id={countId}
            type="number"
            min={COUNTS.min}
            max={COUNTS.max}
            defaultValue={count}
            onInput={(event) => setCount(event.currentTarget.valueAsNumber)}
          />
        </div>
      )}
      <CallStatus call={variants} />
      {variants.result && archive && (
        <>
          <details>
            <summary>{t("hand-out-spread")}</summary>
            <pre class="scrolls" lang="en" tabindex={0}>
              {variants.result.spread}
            </pre>
          </details>
          {variants.result.reminder && <Messages messages={[{ note: variants.result.reminder }]} />}
          <p>{t("hand-out-keep", { count: variants.result.students })}</p>
          <div>
            <Button kind={isReady ? undefined : "primary"} icon="save" onClick={() => saveVariants(archive)}>
              {t("hand-out-save-variants")}
            </Button>
          </div>
        </>
      )}
      <div class="row">
        <Button
          kind={isReady ? "primary" : undefined}
          icon="save"
          disabled={!isReady}
          onClick={() => set && void saveOutput(set)}
        >
          {t(!isPage ? "hand-out-save-quiz" : isVaried ? "hand-out-save-pages" : "hand-out-save-page")}
        </Button>
        <Checkbox label={t("with-hints")} value={hints} onChange={setHints} />
      </div>
      <CallStatus call={output} />
      <h3>{t("hand-out-next")}</h3>
      <ol class="steps-to-take">
        {t(`hand-out-steps-${place}`, { varied: String(isVaried) })
          .split("\n")
          .map((step) => (
            <li>{step}</li>
          ))}
      </ol>
      <p class="soft small">{t("hand-out-caution")}</p>
      {isVaried && isPage && isReady && (
        <>
          <h3>{t("hand-out-print")}</h3>
          <PrintPreview set={set} stem={stem} />
        </>
      )}
    </div>
  );
}
