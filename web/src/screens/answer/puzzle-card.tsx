// The parts of a sheet that practice and the hand-in page share.

import type { ComponentChildren, VNode } from "preact";
import { Html } from "../../components/html";
import { COLOURS, type Language, type Puzzle, type Sheet } from "../../engine/calls";
import { useWords } from "../../i18n";
import { Legend } from "../../picture/shapes";

interface Props {
  puzzle: Puzzle;
  lang: Language;
  /** The puzzle's questions. */
  children: ComponentChildren;
  action?: ComponentChildren;
}

export function PuzzleCard({ puzzle, lang, children, action }: Props): VNode {
  const { t } = useWords();
  // A question about cuts has a picture of its own to click on.
  const hasPicture =
    puzzle.figures_html.trim() !== "" &&
    !(puzzle.diagram && puzzle.questions.every(({ input }) => input.type === "cuts"));
  const colours = COLOURS.filter((colour) => puzzle.diagram?.edges.some((edge) => edge.colour === colour));
  return (
    <section class="card puzzle">
      <div class="row spread">
        <h2 lang={lang}>{puzzle.heading}</h2>
        {action}
      </div>
      {puzzle.prompt_html && <Html lang={lang} html={puzzle.prompt_html} />}
      {puzzle.hint_html && (
        <details>
          <summary>{t("hint")}</summary>
          <Html lang={lang} html={puzzle.hint_html} />
        </details>
      )}
      <div class="puzzle-body">
        {hasPicture && (
          <div class="givens">
            <Html class="printed" lang={lang} html={puzzle.figures_html} />
            <Legend colours={colours} />
          </div>
        )}
        <div class="questions">{children}</div>
      </div>
    </section>
  );
}

export function TypingHelp({ sheet }: { sheet: Sheet }): VNode | null {
  const { t } = useWords();
  return sheet.typing_html.length === 0 ? null : (
    <details>
      <summary>{t("answer-typing")}</summary>
      {sheet.typing_html.map((html) => (
        <Html class="small" lang={sheet.language} html={html} />
      ))}
    </details>
  );
}
