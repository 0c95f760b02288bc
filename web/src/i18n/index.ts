// The page's own words. What is said about a game or an answer comes from the library's catalogues.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../engine/calls";
import en from "./en.ftl";
import fr from "./fr.ftl";

export type Translate = (id: string, values?: Record<string, string | number>) => string;

export interface Words {
  t: Translate;
  language: Language;
}

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", fr: "Français" };

function wordsOf(language: Language, catalogue: string): Words {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  const t: Translate = (id, values) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`no message ${id}`);
    return bundle.formatPattern(pattern, values);
  };
  return { t, language };
}

export const WORDS: Record<Language, Words> = { en: wordsOf("en", en), fr: wordsOf("fr", fr) };
export const WordsContext = createContext(WORDS.en);

export function useWords(): Words {
  return useContext(WordsContext);
}

/** The first of the browser's languages that the page has. */
export function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2));
  return codes.find((code): code is Language => code in WORDS) ?? "en";
}
