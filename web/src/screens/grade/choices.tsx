// The options of grading. Each shows its flag, because the library's messages name the flags.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Checkbox, Select, VERBATIM } from "../../components/controls";
import type { Choices } from "../../engine/calls";
import { useWords } from "../../i18n";

type TextChoice = "deadline" | "student_column" | "encoding" | "only" | "map";

const EXAMPLES: Record<TextChoice, string> = {
  deadline: "2026-03-02T18:00",
  student_column: "Email",
  encoding: "windows-1250",
  only: "bamboo, fork.value",
  map: "Response 1=bamboo.nim",
};

export function ChoiceFields({ choices, onChange }: { choices: Choices; onChange: (choices: Choices) => void }): VNode {
  const { t } = useWords();
  const id = useId();
  const label = (name: keyof Choices): VNode => {
    const flag = name.replace("_", "-");
    return (
      <>
        {t(`choice-${flag}`)} <code>--{flag}</code>
      </>
    );
  };
  const select = (name: "attempt" | "dates", values: string[]): VNode => (
    <Select
      label={label(name)}
      value={choices[name] ?? values[0] ?? ""}
      onChange={(value) => onChange({ ...choices, [name]: value })}
      options={values.map((value) => [value, t(`${name}-${value || "unknown"}`)])}
    />
  );
  const text = (name: TextChoice): VNode => {
    // The class is graded again when a field is left, and not at each key.
    const change = (event: Event): void =>
      onChange({ ...choices, [name]: (event.target as HTMLInputElement).value.trim() });
    const field = {
      id: id + name,
      placeholder: t("for-example", { example: EXAMPLES[name] }),
      defaultValue: choices[name],
      onChange: change,
      ...VERBATIM,
    };
    return (
      <div class="field">
        <label for={field.id}>{label(name)}</label>
        {name === "map" ? <textarea rows={2} {...field} /> : <input type="text" {...field} />}
      </div>
    );
  };
  return (
    <details>
      <summary>{t("grade-options")}</summary>
      <div class="fields">
        {select("attempt", ["last", "first", "best"])}
        {select("dates", ["", "day-first", "month-first"])}
        {(Object.keys(EXAMPLES) as TextChoice[]).map(text)}
        <Checkbox
          label={label("reveal")}
          value={choices.reveal ?? false}
          onChange={(reveal) => onChange({ ...choices, reveal })}
        />
      </div>
    </details>
  );
}
