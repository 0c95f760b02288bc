// Grades a class from the files that a teacher drops in. Nothing about a student is stored on the device.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Dialog, Segments } from "../../components/controls";
import { FileDrop } from "../../components/file-drop";
import { CallStatus, Messages } from "../../components/messages";
import type { SiteContent, TextFile } from "../../content";
import { bytesOf, filesIn, save, stemOf } from "../../device/files";
import { useLeaveWarning, readStored } from "../../device/storage";
import type { Choices, ClassRequest, Decision, FileGroup, Overview, ReviewItem } from "../../engine/calls";
import { Engine, quickEngine } from "../../engine/engine";
import { useCall } from "../../engine/hooks";
import { useWords } from "../../i18n";
import { ChoiceFields } from "./choices";
import { Outputs } from "./outputs";
import { isSameAnswer, Review } from "./review";
import { Figures, Ledger, LedgerCounts, Questions, Students } from "./tables";

const INPUTS = { set: "set", answers: "many", roster: "file", overrides: "many" } as const;
/** The library's messages call these files by their flags. */
const FLAGS: Record<string, string> = { roster: "--roster", overrides: "--overrides" };
const VIEWS = ["review", "students", "questions", "ledger"] as const;

type Inputs = Record<keyof typeof INPUTS, FileGroup[]>;

const NO_INPUTS: Inputs = { set: [], answers: [], roster: [], overrides: [] };
const NO_DECISIONS: Decision[] = [];

const grader = new Engine();

function requestFor({ set, answers, roster, overrides }: Inputs, choices: Choices): ClassRequest | null {
  const [first] = set;
  if (!first || answers.length === 0) return null;
  const title = stemOf(first.folder ?? first.files[0]?.name ?? "");
  const files = { set: filesIn(set), answers, roster: filesIn(roster)[0] ?? null, overrides: filesIn(overrides) };
  return { ...files, decisions: NO_DECISIONS, choices: { ...choices, title } };
}

/** Each student's label with their name, where the name says more. */
function namesIn(overview: Overview | null): Map<string, string> {
  const named = overview?.students.filter(({ label, name }) => name !== "" && name !== label) ?? [];
  return new Map(named.map(({ label, name }) => [label, `${name} (${label})`]));
}

export function Grade({ sample }: { sample: SiteContent["sample"] }): VNode {
  const { t } = useWords();
  const [[inputs, setInputs], [choices, setChoices]] = [useState(NO_INPUTS), useState<Choices>({})];
  const [[decisions, setDecisions], [saved, setSaved]] = [useState(NO_DECISIONS), useState(NO_DECISIONS)];
  const [chosenView, setView] = useState<(typeof VIEWS)[number] | null>(null);
  const isUnsaved = decisions.length > 0 && decisions !== saved;
  useLeaveWarning(isUnsaved);

  // The class is graded without this page's decisions too, so that a settled answer stays in the list to review.
  const plain = useMemo(() => requestFor(inputs, choices), [inputs, choices]);
  const request = useMemo(() => plain && { ...plain, decisions }, [plain, decisions]);
  const before = useCall(grader, "grade", plain);
  const after = useCall(grader, "grade", before.result && decisions.length > 0 ? request : null);
  const current = before.result && decisions.length > 0 ? after : before;
  const overview = current.isBusy ? (current.shown ?? before.result) : current.result;
  const items = before.result?.review ?? [];
  const toReview = items.filter((item) => !decisions.some((decision) => isSameAnswer(decision, item))).length;
  const names = useMemo(() => namesIn(before.result), [before.result]);
  const [student, setStudent] = useState<string | null>(null);
  const own = useCall(grader, "grade", student !== null && request ? { ...request, student } : null);
  const view = chosenView ?? (items.length > 0 ? "review" : "students");

  const decide = (item: ReviewItem, decision: Decision | null): void =>
    setDecisions((latest) => [
      ...latest.filter((other) => !isSameAnswer(other, item)),
      ...(decision ? [decision] : []),
    ]);
  const saveDecisions = async (): Promise<void> => {
    const { result } = await quickEngine.call("overrides", decisions);
    if (!result) return;
    const earlier = filesIn(inputs.overrides).length;
    save(earlier > 0 ? { ...result, name: `overrides-${earlier + 1}.csv` } : result);
    setSaved(decisions);
  };
  const startWith = (changed: Inputs): void => {
    if (isUnsaved && !confirm(t("grade-discard-confirm"))) return;
    setInputs(changed);
    setDecisions(NO_DECISIONS);
    setView(null);
  };
  const draft = readStored<TextFile>("write");
  const groupOf = (file: TextFile): FileGroup[] => [{ folder: null, files: [bytesOf(file)] }];
  const messages = current.reply?.messages ?? before.reply?.messages ?? [];
  const [problems, notes] = [true, false].map((wanted) =>
    messages.filter((message) => "diagnostics" in message === wanted),
  );
  return (
    <div class="stack wide">
      <div class="row spread">
        <div>
          <h1>{t("grade-title")}</h1>
          <p class="soft">{t("grade-about")}</p>
        </div>
        <div class="row">
          {inputs.set.length === 0 && draft?.text && (
            <Button
              onClick={() =>
                setInputs({ ...inputs, set: groupOf({ name: "set.hb", text: "", ...readStored<TextFile>("write") }) })
              }
            >
              {t("grade-use-draft")}
            </Button>
          )}
          {plain ? (
            <Button onClick={() => startWith(NO_INPUTS)}>{t("grade-restart")}</Button>
          ) : (
            <Button
              onClick={() => startWith({ ...NO_INPUTS, set: groupOf(sample.set), answers: groupOf(sample.answers) })}
            >
              {t("grade-sample")}
            </Button>
          )}
        </div>
      </div>
      <div class="file-drops">
        {(Object.keys(INPUTS) as (keyof Inputs)[]).map((name) => (
          <FileDrop
            title={t(`input-${name}`)}
            help={t(`input-${name}-help`)}
            takes={INPUTS[name]}
            groups={inputs[name]}
            flag={FLAGS[name]}
            onChange={(groups) => setInputs((latest) => ({ ...latest, [name]: groups }))}
          />
        ))}
      </div>
      <ChoiceFields choices={choices} onChange={setChoices} />
      <CallStatus call={current} hidesMessages />
      <div class="stack" aria-live="polite">
        <Messages messages={problems ?? []} />
      </div>
      {overview && (
        <div class="stack" data-stale={current.isBusy}>
          <h2>{overview.title ?? request?.choices.title}</h2>
          <Figures overview={overview} toReview={toReview} />
          <div>
            <LedgerCounts overview={overview} hasOverrides={inputs.overrides.length > 0} />
          </div>
        </div>
      )}
      {notes && notes.length > 0 && (
        <details>
          <summary>{t("grade-notes")}</summary>
          <Messages messages={notes} />
        </details>
      )}
      {plain && before.result && (
        <div class="card stack">
          <div class="tools">
            <Segments
              label={t("view")}
              value={view}
              onChange={setView}
              options={VIEWS.map((name) => [name, t(`view-${name}`, { count: toReview })])}
            />
          </div>
          {view === "review" && (
            <Review set={plain.set} items={items} names={names} decisions={decisions} onDecide={decide} />
          )}
          {view === "students" && overview && <Students overview={overview} onOpen={setStudent} />}
          {view === "questions" && overview && <Questions overview={overview} />}
          {view === "ledger" && overview && <Ledger overview={overview} />}
        </div>
      )}
      {student !== null && plain && (
        <Dialog title={names.get(student) ?? student} onClose={() => setStudent(null)}>
          <CallStatus call={own} hidesMessages={own.reply?.result !== null} />
          {own.shown && (
            <Review set={plain.set} items={own.shown.marks} decisions={decisions} onDecide={decide} isOneStudent />
          )}
        </Dialog>
      )}
      {(overview !== null || decisions.length > 0) && (
        <section class="card stack">
          <h2>{t("output-title")}</h2>
          {overview?.students.some(({ pending }) => pending > 0) && (
            <p class="message warning">{t("output-pending")}</p>
          )}
          {request && overview && <Outputs engine={grader} request={request} known={messages} />}
          {decisions.length > 0 && (
            <div class="row">
              <Button icon="save" kind={isUnsaved ? "primary" : undefined} onClick={() => void saveDecisions()}>
                {t("output-overrides")}
              </Button>
              <p class="soft small" role="status">
                {t(isUnsaved ? "output-overrides-unsaved" : "output-overrides-saved", { count: decisions.length })}{" "}
                {inputs.overrides.length > 0 && t("output-overrides-earlier")}
              </p>
            </div>
          )}
        </section>
      )}
    </div>
  );
}
