// Takes files from a user, by a button or by dropping.

import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type Chosen, chosenIn, droppedIn, MAX_INPUT_MIB, readGroups } from "../device/files";
import type { FileGroup } from "../engine/calls";
import { useWords } from "../i18n";
import { Button } from "./controls";
import { Warning } from "./messages";

interface FileButtonProps {
  takes: "file" | "files" | "folder";
  onChosen: (chosen: Chosen[]) => void;
  children: ComponentChildren;
}

export function FileButton({ takes, onChosen, children }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => {
    if (!input.current) return;
    input.current.webkitdirectory = takes === "folder";
    input.current.value = "";
    input.current.click();
  };
  return (
    <>
      <Button onClick={choose}>{children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes !== "file"}
        onChange={(event) => onChosen(chosenIn(event.currentTarget.files))}
      />
    </>
  );
}

export interface FileReading {
  take: (chosen: Chosen[] | Promise<Chosen[]>) => void;
  /** Why the last files were not taken. */
  refusal: VNode | null;
}

/** Reads all of the chosen files, or none of them. */
export function useFileReading(takesMany: boolean, onRead: (groups: FileGroup[]) => void): FileReading {
  const { t } = useWords();
  const [refusal, setRefusal] = useState<string | null>(null);
  const read = async (pending: Chosen[] | Promise<Chosen[]>): Promise<string | null> => {
    const chosen = await pending;
    if (chosen.length === 0) return t("files-none");
    if (chosen.length > 1 && !takesMany) return t("files-one-only");
    const size = chosen.reduce((sum, { file }) => sum + file.size, 0);
    if (size > MAX_INPUT_MIB << 20) return t("files-too-large", { mib: MAX_INPUT_MIB });
    onRead(await readGroups(chosen));
    return null;
  };
  return {
    take: (chosen) => void read(chosen).then(setRefusal, () => setRefusal(t("files-unreadable"))),
    refusal: refusal === null ? null : <Warning text={refusal} />,
  };
}

interface FileDropProps {
  title: string;
  help: string;
  /** The flag that gives these files on the command line. */
  flag?: string;
  /** One file; one file or folder; or any number, to which more can be added. */
  takes: "file" | "set" | "many";
  groups: FileGroup[];
  onChange: (groups: FileGroup[]) => void;
}

export function FileDrop({ title, help, flag, takes, groups, onChange }: FileDropProps): VNode {
  const { t } = useWords();
  const [id, [isOver, setOver]] = [useId(), useState(false)];
  const { take, refusal } = useFileReading(takes !== "file", (read) =>
    onChange(takes === "many" ? [...groups, ...read] : read),
  );
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) take(droppedIn(event.dataTransfer));
  };
  return (
    <div
      class="file-drop"
      role="group"
      aria-labelledby={id}
      data-over={isOver}
      data-filled={groups.length > 0}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={hover}
    >
      <strong id={id} tabindex={-1}>
        {title}
      </strong>
      {groups.length === 0 ? (
        <p class="soft">
          {help} {flag && <code>{flag}</code>}
        </p>
      ) : (
        <ul>
          {groups.map((group) => {
            const name =
              group.folder === null
                ? (group.files[0]?.name ?? "")
                : t("files-folder", { name: group.folder, count: group.files.length });
            return (
              <li>
                <span>{name}</span>
                <Button
                  icon="close"
                  kind="quiet"
                  label={t("files-remove", { name })}
                  onClick={() => {
                    onChange(groups.filter((other) => other !== group));
                    document.getElementById(id)?.focus();
                  }}
                />
              </li>
            );
          })}
        </ul>
      )}
      <div class="row">
        <FileButton takes={takes === "many" ? "files" : "file"} onChosen={take}>
          {t("files-choose")}
        </FileButton>
        {takes !== "file" && (
          <FileButton takes="folder" onChosen={take}>
            {t("files-choose-folder")}
          </FileButton>
        )}
      </div>
      {refusal}
    </div>
  );
}
