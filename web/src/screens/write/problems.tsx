// What the checker has found in the set.

import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { Button } from "../../components/controls";
import { WithCode } from "../../components/html";
import { CallStatus, DiagnosticText } from "../../components/messages";
import type { Checked, Problem } from "../../engine/calls";
import type { Call, Progress } from "../../engine/hooks";
import { useWords } from "../../i18n";

interface Props {
  check: Call<Checked>;
  /** The check's problems, without those that a longer search may settle. */
  problems: Problem[];
  search: Progress;
  view: EditorView;
}

export function Problems({ check, problems, search, view }: Props): VNode {
  const { t } = useWords();
  const { questions = 0, proved = 0 } = check.shown ?? {};
  const isSound = proved === questions && questions > 0 && problems.every(({ severity }) => severity !== "error");
  const { doc } = view.state;
  const goTo = (anchor: number, head: number): void => {
    view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    view.focus();
  };
  return (
    <div class="card stack problems" data-stale={check.isBusy}>
      <p role="status" class={isSound ? "message verdict correct" : undefined}>
        {check.shown && <strong>{t("write-proved", { proved, questions })}</strong>}
      </p>
      <CallStatus call={check} />
      <CallStatus call={search} hidesMessages={search.reply === check.reply} />
      {problems.map(({ range: [from, to], fix, ...diagnostic }) => (
        <div class={`message ${diagnostic.severity}`}>
          <DiagnosticText diagnostic={diagnostic} />
          <div class="row">
            <Button kind="quiet" disabled={check.isBusy} onClick={() => goTo(from, to)}>
              {t("write-line", { line: doc.lineAt(Math.min(from, doc.length)).number })}
            </Button>
            {fix && (
              <Button disabled={check.isBusy} onClick={() => view.dispatch({ changes: { from, to, insert: fix[1] } })}>
                <span lang="en">
                  <WithCode text={fix[0]} />
                </span>
              </Button>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
