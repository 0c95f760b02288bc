// The editor for a set, with its picture and its problems beside it.

import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, Dialog, VERBATIM } from "../../components/controls";
import { FileButton, useFileReading } from "../../components/file-drop";
import { Html } from "../../components/html";
import { CallStatus, Warning } from "../../components/messages";
import type { TextFile } from "../../content";
import { bytesOf, droppedIn, filesIn, save, stemOf } from "../../device/files";
import { useLeaveWarning, useStored } from "../../device/storage";
import type { NamedBytes, Problem } from "../../engine/calls";
import { Engine } from "../../engine/engine";
import { useAction, useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import type { Drawing } from "../../picture/sketch";
import { NotationGuide } from "../notation-guide";
import { createEditor, replaceText, setLabel, showProblems } from "./editor";
import { HandOut } from "./hand-out";
import { InsertDrawing } from "./insert-drawing";
import { exporter, PrintPreview } from "./print";
import { Problems } from "./problems";

/** The picture follows every key, so a layout that needs a search gets little time. */
const PICTURE_BUDGET = 5_000_000;
/** A first check with this budget shows most results at once, even if one puzzle is hard. */
const QUICK_BUDGET = 10_000_000;
const NEW_SET = { name: "set.hb", text: 'title: "Hackenbush"\n\npuzzle first {\n  position: br\n  value: ?\n}\n' };

const [checker, painter] = [new Engine(), new Engine()];

export function Write({ starter, page }: { starter: TextFile; page: NamedBytes }): VNode {
  const { t, language } = useWords();
  const { value: draft, update, isKept } = useStored("write", { ...starter, savedText: starter.text });
  const { name, text } = draft;
  const isUnsaved = text !== draft.savedText;
  useLeaveWarning(isUnsaved && !isKept);

  const [holder, [view, setView], [cursor, setCursor]] = [
    useRef<HTMLDivElement>(null),
    useState<EditorView | null>(null),
    useState(0),
  ];
  const typed = useRef(text);
  useLayoutEffect(() => {
    if (!holder.current) return;
    setView(
      createEditor(holder.current, text, (changed, head) => {
        if (changed !== typed.current) update({ text: (typed.current = changed) });
        setCursor(head);
      }),
    );
  }, []);
  useLayoutEffect(() => {
    if (view) setLabel(view, t("write-editor"));
  }, [view, language]);
  // Another tab may have changed the draft.
  useLayoutEffect(() => {
    if (view && text !== typed.current) replaceText(view, (typed.current = text));
  }, [text]);

  const quick = useCall(checker, "diagnose", { text }, { delayMs: 300, budget: QUICK_BUDGET });
  const needsMore = quick.result?.problems.some(({ code }) => code === "undecided");
  const thorough = useCall(checker, "diagnose", needsMore ? { text } : null);
  const check = thorough.result ? thorough : quick;
  const isPending = ({ code }: Problem): boolean => code === "undecided" && !thorough.result;
  const problems = check.shown?.problems.filter((problem) => !isPending(problem)) ?? [];
  useEffect(() => {
    if (view && check.result && typed.current === text) showProblems(view, problems);
  }, [view, check.result]);
  const picture = useCall(painter, "picture", { text, cursor }, { delayMs: 80, budget: PICTURE_BUDGET });

  const [action, [dialog, setDialog]] = [useAction(exporter), useState<"draw" | "print" | "hand-out" | null>(null)];
  useEffect(action.clear, [text]);
  const [drawing, setDrawing] = useState<Drawing>({ notation: "", diagram: null });
  const file = useMemo(() => bytesOf({ name: `${stemOf(name.trim()) || "set"}.hb`, text }), [name, text]);
  const start = (opened: TextFile): void => {
    if (!view || (isUnsaved && !confirm(t("write-discard-confirm", { name })))) return;
    replaceText(view, opened.text);
    view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true });
    update({ name: opened.name, savedText: typed.current });
  };
  const reading = useFileReading(false, (groups) => {
    for (const chosen of filesIn(groups)) {
      void action
        .run("open", chosen)
        .then(({ result }) => result !== null && start({ name: chosen.name, text: result }));
    }
  });
  const rewrite = async (how: "format" | "fill_in"): Promise<void> => {
    const { result } = await action.run(how, { text });
    if (view && result !== null && typed.current === text) replaceText(view, result);
  };
  const saveFile = (): void => {
    save(file);
    update({ savedText: text });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    saveFile();
  };
  const onDrop = (event: DragEvent): void => {
    if (dialog || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    reading.take(droppedIn(event.dataTransfer));
  };
  const close = (): void => setDialog(null);
  return (
    <div class="stack write" onKeyDown={onKeyDown} onDropCapture={onDrop}>
      <h1 class="offscreen">{t("tab-write")}</h1>
      <div class="row spread toolbar">
        <div class="row">
          <input
            type="text"
            aria-label={t("write-name")}
            value={name}
            {...VERBATIM}
            onInput={(event) => update({ name: event.currentTarget.value })}
          />
          <Button onClick={() => start(NEW_SET)}>{t("write-new")}</Button>
          <FileButton takes="file" onChosen={reading.take}>
            {t("write-open")}
          </FileButton>
          <Button icon="save" kind={isUnsaved ? "primary" : undefined} onClick={saveFile}>
            {t("write-save")}
          </Button>
        </div>
        <div class="row">
          <Button icon="draw" onClick={() => setDialog("draw")}>
            {t("write-draw")}
          </Button>
          <Button icon="check" onClick={() => void rewrite("fill_in")}>
            {t("write-fill-in")}
          </Button>
          <Button onClick={() => void rewrite("format")}>{t("write-format")}</Button>
          <Button onClick={() => setDialog("print")}>{t("write-print")}</Button>
          <Button onClick={() => setDialog("hand-out")}>{t("write-hand-out")}</Button>
        </div>
      </div>
      {reading.refusal}
      <CallStatus call={action} />
      {action.reply?.result === null && action.reply.messages.length === 0 && !action.reply.stopped && (
        <Warning text={t("write-nothing-filled")} />
      )}
      {isUnsaved && !isKept && <Warning text={t("not-kept")} />}
      <div class="with-sidebar">
        <div>
          <div class="editor" ref={holder} />
          <p class="soft small">{isUnsaved && isKept ? t("write-unsaved") : t("write-tips")}</p>
          <details>
            <summary>{t("write-guide")}</summary>
            <NotationGuide questions />
          </details>
        </div>
        <div class="stack">
          {picture.shown?.[1].trim() && (
            <div class="card live-picture">
              <h2>{picture.shown[0]}</h2>
              <Html class="printed" html={picture.shown[1]} />
            </div>
          )}
          <CallStatus call={picture} />
          {view && <Problems check={check} problems={problems} search={thorough} view={view} />}
        </div>
      </div>
      {dialog === "draw" && view && (
        <InsertDrawing view={view} drawing={drawing} onChange={setDrawing} onClose={close} />
      )}
      {dialog === "print" && (
        <Dialog title={t("print")} onClose={close}>
          <PrintPreview set={[file]} stem={stemOf(file.name)} />
        </Dialog>
      )}
      {dialog === "hand-out" && (
        <Dialog title={t("hand-out")} onClose={close}>
          <HandOut file={file} page={page} />
        </Dialog>
      )}
    </div>
  );
}
