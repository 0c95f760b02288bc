import type { VNode } from "preact";
import { WithCode } from "../components/html";
import { useWords } from "../i18n";

/** A few lines on the notation for positions. With `questions`, also on the keys of a puzzle file. */
export function NotationGuide({ questions }: { questions?: boolean }): VNode {
  const { t } = useWords();
  const text = questions ? `${t("notation-guide")}\n${t("questions-guide")}` : t("notation-guide");
  return (
    <div class="small guide">
      {text.split("\n").map((line) => (
        <p>
          <WithCode text={line} />
        </p>
      ))}
    </div>
  );
}
