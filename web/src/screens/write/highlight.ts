// Colours a puzzle file, with the patterns of the grammar for text editors.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import grammar from "../../../../grammar/vscode/hackenbush.tmLanguage.json";

/** The CodeMirror token for the first word of a TextMate scope. */
const TOKENS: Record<string, string> = {
  comment: "comment",
  keyword: "keyword",
  support: "propertyName",
  variable: "variableName",
  constant: "atom",
};

const PATTERNS = grammar.patterns.flatMap(({ match, name = "keyword" }) =>
  match
    ? [{ pattern: new RegExp(`^(?:${match.replace("(?i)", "")})`, "i"), token: TOKENS[name.split(".")[0] ?? ""] }]
    : [],
);

const language = StreamLanguage.define<{ quote: string | null }>({
  languageData: { commentTokens: { line: "#" } },
  startState: () => ({ quote: null }),
  token(stream, state) {
    if (state.quote === null) {
      const found = PATTERNS.find(({ pattern }) => stream.match(pattern));
      if (found) return found.token ?? null;
      if (stream.match(/^[\w-]+/)) return null;
      const sign = stream.next();
      if (sign !== '"' && sign !== "'") return null;
      state.quote = sign;
    }
    while (state.quote !== null && !stream.eol()) {
      const sign = stream.next();
      if (sign === "\\") stream.next();
      else if (sign === state.quote) state.quote = null;
    }
    return "string";
  },
});

const style = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.keyword, fontWeight: "bold" },
  { tag: tags.propertyName, color: "var(--blue)" },
  { tag: tags.variableName, color: "var(--violet)" },
  { tag: tags.atom, color: "var(--amber)" },
  { tag: tags.string, color: "var(--green)" },
]);

export const highlighting: Extension = [language, syntaxHighlighting(style)];
