// Reads the files that a user chooses or drops, and saves new ones.

import type { TextFile } from "../content";
import type { FileGroup, NamedBytes } from "../engine/calls";

/** A browser must hold each file several times over, so it takes less than the command line does. */
export const MAX_INPUT_MIB = 128;

/** A file that has not been read yet. The path of one in a folder starts with the folder's name. */
export interface Chosen {
  path: string;
  file: File;
}

export function bytesOf({ name, text }: TextFile): NamedBytes {
  return { name, bytes: new TextEncoder().encode(text) };
}

export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

export function save({ name, bytes }: NamedBytes): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function chosenIn(files: FileList | null): Chosen[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Every file that was dropped, with those inside folders. */
export async function droppedIn(transfer: DataTransfer): Promise<Chosen[]> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Chosen[]];
  // A reader gives a folder's entries in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesUnder(child)));
  }
}

/** Reads the files. Each folder is one group, and so is each file that is in none. */
export async function readGroups(chosen: Chosen[]): Promise<FileGroup[]> {
  const groups: FileGroup[] = [];
  for (const { path, file } of chosen) {
    const slash = path.indexOf("/");
    const folder = slash < 0 ? null : path.slice(0, slash);
    const read = { name: path.slice(slash + 1), bytes: new Uint8Array(await file.arrayBuffer()) };
    const group = groups.find((other) => folder !== null && other.folder === folder);
    if (group) group.files.push(read);
    else groups.push({ folder, files: [read] });
  }
  return groups;
}

export function filesIn(groups: FileGroup[]): NamedBytes[] {
  return groups.flatMap((group) => group.files);
}
