// Buttons, fields and dialogs.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../i18n";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  onClick: () => void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "quiet";
  disabled?: boolean;
  pressed?: boolean;
}

/** A disabled button keeps the keyboard's focus, which one with the `disabled` attribute would lose. */
export function Button({ onClick, children, icon, label, kind, disabled, pressed }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: ComponentChildren;
  value: T;
  options: [value: T, label: ComponentChildren][];
  onChange: (value: T) => void;
}

/** Radio buttons in one row. */
export function Segments<T>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option value={option}>{text}</option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: Omit<ChoiceProps<boolean>, "options">): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

/** Keeps a phone from correcting notation as if it were prose. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false } as const;

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const { t } = useWords();
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button icon="close" kind="quiet" label={t("close")} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

/** Copies text, and says whether that worked. */
export function useCopy(text: string): { copy: () => void; outcome: "copied" | "refused" | null } {
  const [last, setLast] = useState<{ text: string; outcome: "copied" | "refused" } | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "copied" });
    } catch {
      setLast({ text, outcome: "refused" });
    }
  };
  return { copy: () => void copy(), outcome: last?.text === text ? last.outcome : null };
}
