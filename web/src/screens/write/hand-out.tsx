// Makes the pages on which students answer: one for the class, or a variant for each student.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Checkbox, Segments } from "../../components/controls";
import { FileDrop } from "../../components/file-drop";
import { CallStatus, Messages } from "../../components/messages";
import { filesIn, save, stemOf } from "../../device/files";
import type { FileGroup, NamedBytes } from "../../engine/calls";
import { useAction, useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { exporter, PrintPreview } from "./print";

/** The seed that `generate --like` takes if it is given none. */
const SEED = 0;

interface Props {
  file: NamedBytes;
  /** This page as it was before anything was drawn on it. */
  page: NamedBytes;
}

export function HandOut({ file, page }: Props): VNode {
  const { t } = useWords();
  const [[isVaried, setVaried], [hints, setHints]] = [useState(false), useState(true)];
  const [[roster, setRoster], [earlier, setEarlier]] = [useState<FileGroup[]>([]), useState<FileGroup[]>([])];
  const [savedArchive, setSavedArchive] = useState<NamedBytes | null>(null);
  const [rosterFile, stem] = [filesIn(roster)[0], stemOf(file.name)];
  const request =
    isVaried && rosterFile
      ? { set: earlier.length > 0 ? filesIn(earlier) : [file], roster: rosterFile, seed: SEED }
      : null;
  const variants = useCall(exporter, "variants", request);
  const archive = variants.result?.archive;
  const set = useMemo(() => (isVaried ? archive && [archive] : [file]), [isVaried, archive, file]);
  const pages = useAction(exporter);
  const saveVariants = (files: NamedBytes): void => {
    save({ ...files, name: `${stem}-variants.zip` });
    setSavedArchive(files);
  };
  const savePages = async (files: NamedBytes[]): Promise<void> => {
    const { result } = await pages.run("hand_in_pages", { set: files, page, hints });
    if (result) save({ ...result, name: `${stem}-${result.name}` });
  };
  // Answers to variants cannot be graded without the variants, so those are saved first.
  const isReady = set !== undefined && (!isVaried || savedArchive === archive);
  return (
    <div class="stack">
      <p>{t("hand-out-about")}</p>
      <Segments
        label={t("hand-out-who")}
        value={isVaried}
        options={[
          [false, t("hand-out-same")],
          [true, t("hand-out-varied")],
        ]}
        onChange={(chosen) => {
          setVaried(chosen);
          pages.clear();
        }}
      />
      {isVaried && (
        <>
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
          <CallStatus call={variants} />
        </>
      )}
      {variants.result && archive && (
        <>
          <Messages
            messages={[variants.result.spread, variants.result.reminder ?? ""]
              .filter(Boolean)
              .map((note) => ({ note }))}
          />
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
          onClick={() => set && void savePages(set)}
        >
          {t(isVaried ? "hand-out-save-pages" : "hand-out-save-page")}
        </Button>
        <Checkbox label={t("with-hints")} value={hints} onChange={setHints} />
      </div>
      <CallStatus call={pages} />
      <p class="soft small">{t("hand-out-caution")}</p>
      {isVaried && isReady && (
        <>
          <h3>{t("hand-out-print")}</h3>
          <PrintPreview set={set} stem={stem} />
        </>
      )}
    </div>
  );
}
