import type { VNode } from "preact";
import { Button, useCopy } from "../components/controls";
import { linkTo, type SharedPosition } from "../device/link";
import { useWords } from "../i18n";

/** Copies a link that opens this position on a screen. */
export function ShareButton({ screen, position }: { screen: string; position: SharedPosition }): VNode {
  const { t } = useWords();
  const link = location.href.replace(/#.*/, "") + linkTo(screen, position);
  const { copy, outcome } = useCopy(link);
  return (
    <div class="share">
      <Button icon="link" onClick={copy}>
        {t("link-copy")}
      </Button>
      <p class="soft small" role="status">
        {outcome === "refused" && t("copy-refused")}
        {outcome === "copied" && t(location.protocol === "file:" ? "link-copied-local" : "link-copied")}
      </p>
      {outcome && (
        <input
          type="text"
          readOnly
          value={link}
          aria-label={t("link")}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
