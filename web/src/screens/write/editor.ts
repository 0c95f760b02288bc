// Sets up CodeMirror, and joins its completion, tooltips and diagnostics to the library's.

import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, lineNumbers, type Tooltip } from "@codemirror/view";
import type { Problem } from "../../engine/calls";
import { Engine, quickEngine } from "../../engine/engine";
import { highlighting } from "./highlight";

/** A tooltip is not worth a long wait. */
const HOVER_BUDGET = 5_000_000;
const SEVERITIES = { error: "error", warning: "warning", note: "info" } as const;

const [hoverEngine, label] = [new Engine(), new Compartment()];

const complete: CompletionSource = async (context) => {
  if (!context.explicit && !context.matchBefore(/[a-z$][\w-]*/i)) return null;
  const { result } = await quickEngine.call("complete", { text: context.state.doc.toString(), cursor: context.pos });
  return result && { from: result.range[0], options: result.options.map(([text, type]) => ({ label: text, type })) };
};

async function tooltip(view: EditorView, cursor: number): Promise<Tooltip | null> {
  const request = { text: view.state.doc.toString(), cursor };
  const { result } = await hoverEngine.call("hover", request, { budget: HOVER_BUDGET, unicode: true });
  if (!result) return null;
  const [[pos, end], text] = result;
  const dom = Object.assign(document.createElement("div"), {
    className: "hover-text",
    textContent: text.replaceAll("`", ""),
  });
  return { pos, end, create: () => ({ dom }) };
}

export function createEditor(
  parent: Element,
  text: string,
  onUpdate: (text: string, cursor: number) => void,
): EditorView {
  const extensions: Extension = [
    [lineNumbers(), lintGutter(), history(), bracketMatching(), highlighting, EditorView.lineWrapping, label.of([])],
    [autocompletion({ override: [complete], icons: false }), hoverTooltip(tooltip, { hideOnChange: true })],
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged || selectionSet) onUpdate(state.doc.toString(), state.selection.main.head);
    }),
  ];
  return new EditorView({ parent, doc: text, extensions });
}

export function setLabel(view: EditorView, text: string): void {
  view.dispatch({ effects: label.reconfigure(EditorView.contentAttributes.of({ "aria-label": text, tabindex: "0" })) });
}

/** Replaces the whole text as one step that can be undone. The cursor stays on its line. */
export function replaceText(view: EditorView, text: string): void {
  const { doc, selection } = view.state;
  const insert = view.state.toText(text);
  const anchor = insert.line(Math.min(doc.lineAt(selection.main.head).number, insert.lines)).from;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor },
    annotations: isolateHistory.of("full"),
  });
}

export function showProblems(view: EditorView, problems: Problem[]): void {
  const diagnostics = problems.map(({ range: [from, to], severity, message, help, fix }): Diagnostic => ({
    from,
    to,
    severity: SEVERITIES[severity],
    message: `${message}\n${help}`.replaceAll("`", ""),
    actions: fix
      ? [
          {
            name: fix[0].replaceAll("`", ""),
            apply: (_, start, end) => view.dispatch({ changes: { from: start, to: end, insert: fix[1] } }),
          },
        ]
      : [],
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
