// Lets a teacher draw a position, and puts its notation into the set.

import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { Button, Dialog } from "../../components/controls";
import { useWords } from "../../i18n";
import { PositionEditor, useLayout } from "../../picture/position-editor";
import type { Drawing } from "../../picture/sketch";

interface Props {
  view: EditorView;
  /** The drawing belongs to the screen, so that closing the dialog does not lose it. */
  drawing: Drawing;
  onChange: (drawing: Drawing) => void;
  onClose: () => void;
}

export function InsertDrawing({ view, drawing, onChange, onClose }: Props): VNode {
  const { t } = useWords();
  const layout = useLayout(drawing);
  const insert = (from: number, to: number, text: string): void => {
    view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + text.length },
      scrollIntoView: true,
    });
    onClose();
    requestAnimationFrame(() => view.focus());
  };
  const { doc, selection } = view.state;
  const addPuzzle = (): void => {
    let number = 1;
    while (doc.toString().includes(`drawing-${number}`)) number++;
    insert(doc.length, doc.length, `\npuzzle drawing-${number} {\n  position: ${drawing.notation}\n  value: ?\n}\n`);
  };
  const isEmpty = drawing.notation.trim() === "";
  return (
    <Dialog title={t("write-draw")} onClose={onClose}>
      <PositionEditor drawing={drawing} layout={layout} onChange={onChange} />
      <div class="row">
        <Button kind="primary" disabled={isEmpty} onClick={addPuzzle}>
          {t("write-add-puzzle")}
        </Button>
        <Button disabled={isEmpty} onClick={() => insert(selection.main.from, selection.main.to, drawing.notation)}>
          {t("write-insert")}
        </Button>
      </div>
    </Dialog>
  );
}
