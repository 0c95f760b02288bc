// Shows the library's messages, and the progress of a call.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Diagnostic, Message } from "../engine/calls";
import type { Progress } from "../engine/hooks";
import { useWords } from "../i18n";
import { Button } from "./controls";
import { WithCode } from "./html";

/** A call that ends sooner than this shows no sign of waiting. */
const PATIENCE_MS = 500;

export function DiagnosticText({ diagnostic }: { diagnostic: Diagnostic }): VNode {
  const { t } = useWords();
  const { severity, message, help, file, line, column } = diagnostic;
  const place =
    file === "position"
      ? t("place-column", { column: column ?? 1 })
      : file && line
        ? t("place-line", { file, line })
        : "";
  return (
    <>
      <strong>{t(`severity-${severity}`)}</strong> {place && <span class="soft">{place} </span>}
      <span lang="en">
        <WithCode text={message} />
        {help && (
          <span class="help">
            <WithCode text={help} />
          </span>
        )}
      </span>
    </>
  );
}

export function Messages({ messages }: { messages: Message[] }): VNode {
  const items = messages.flatMap((message) =>
    "note" in message
      ? [
          <p class="message note" lang="en">
            <WithCode text={message.note} />
          </p>,
        ]
      : message.diagnostics.map((diagnostic) => (
          <p class={`message ${diagnostic.severity}`}>
            <DiagnosticText diagnostic={diagnostic} />
          </p>
        )),
  );
  return <>{items}</>;
}

/** While a call runs, a button to stop it. Afterwards, its messages. */
export function CallStatus({ call, hidesMessages }: { call: Progress; hidesMessages?: boolean }): VNode {
  const { t } = useWords();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!call.isBusy) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [call.isBusy]);
  return (
    <div class="call-status" aria-live="polite" data-busy={call.isBusy}>
      {call.isBusy && isSlow && (
        <p class="row">
          <span class="spinner" /> {t("working")} <Button onClick={call.stop}>{t("stop")}</Button>
        </p>
      )}
      {call.reply?.stopped && (
        <p class="row">
          {t("stopped")} {call.retry && <Button onClick={call.retry}>{t("try-again")}</Button>}
        </p>
      )}
      {!hidesMessages && <Messages messages={call.reply?.messages ?? []} />}
    </div>
  );
}

export function Warning({ text }: { text: string }): VNode {
  return (
    <p class="message warning" role="alert">
      {text}
    </p>
  );
}
