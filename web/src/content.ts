// The data inside the page. `web/build` writes the site's content, and `export page` replaces it with a sheet.

import type { Language, Sheet } from "./engine/calls";

export interface TextFile {
  name: string;
  text: string;
}

export interface Chapter extends TextFile {
  title: string;
  language: Language;
  questionIds: string[];
}

export interface SiteContent {
  course: Chapter[];
  /** The set that a new file starts as. */
  starter: TextFile;
  /** A made-up class to try grading with. */
  sample: { set: TextFile; answers: TextFile };
}

export interface HandInContent {
  sheet: Sheet;
  student: string | null;
  signature: string | null;
  storage_key: string;
}

export type Content = SiteContent | { hand_in: HandInContent };

/** The text of one of the page's data elements. */
export function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The bytes of a data element that holds them as gzip in base 64. */
export function unpack(id: string): Response {
  const text = atob(textOf(id));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
