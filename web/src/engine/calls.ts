// The requests and results of `src/wasm/`. The Rust types say what each field means.

export type Colour = "blue" | "red" | "green";
export type Player = "left" | "right";
export type Rules = "normal" | "childish" | "misere";
export type Language = "en" | "fr";
export type Verdict = "correct" | "unsimplified" | "partial" | "wrong" | "blank" | "unreadable" | "review";
export type Pair = [number, number];

export const COLOURS: Colour[] = ["blue", "red", "green"];
export const RULES: Rules[] = ["normal", "childish", "misere"];

export interface Options {
  language?: Language;
  rules?: Rules;
  budget?: number;
  unicode?: boolean;
}

export interface Diagnostic {
  code: string;
  severity: "error" | "warning" | "note";
  message: string;
  help: string;
  file?: string | null;
  line?: number | null;
  column?: number | null;
}

export type Message = { note: string } | { diagnostics: Diagnostic[] };

export interface Reply<T> {
  result: T | null;
  messages: Message[];
  /** Whether the call was stopped before it ended. */
  stopped?: boolean;
}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Joint {
  x: number;
  y: number;
  ground: boolean;
}

export interface Edge {
  from: number;
  to: number;
  colour: Colour;
  bends: [Pair, Pair];
  label?: Pair;
}

export interface Diagram {
  joints: Joint[];
  edges: Edge[];
}

export interface Game {
  diagram: Diagram;
  rules: Rules;
  first: Player;
  cuts: number[];
}

export interface GameState {
  standing: number[];
  turn: Player;
  legal: number[];
  gentlest: number | null;
  winner: Player | null;
  edge_names: string[];
}

export interface AnswerForm {
  key: string;
  infinite: boolean;
}

export interface Preview {
  note_html: string;
  is_clear: boolean;
  claim: string | null;
  edges: number[];
}

export type Input =
  | { type: "line" | "working" | "essay" | "comparison" }
  | { type: "outcome"; is_green: boolean }
  | { type: "cuts"; colours: Colour[]; many: boolean }
  | { type: "drawing"; colours: Colour[] };

export interface Question {
  id: string;
  code: string;
  points: string;
  wording_html: string;
  input: Input;
  form: AnswerForm;
}

export interface Puzzle {
  name: string;
  heading: string;
  prompt_html: string | null;
  hint_html: string | null;
  figures_html: string;
  rules: Rules;
  diagram: Diagram | null;
  edge_names: string[];
  questions: Question[];
}

export interface Sheet {
  title: string;
  language: Language;
  introduction_html: string | null;
  summary: string;
  typing_html: string[];
  puzzles: Puzzle[];
}

export interface QuestionView {
  language: Language;
  wording_html: string;
  figures_html: string;
  answer_html: string;
}

export interface Problem extends Diagnostic {
  range: Pair;
  fix: [title: string, text: string] | null;
}

export interface Checked {
  problems: Problem[];
  questions: number;
  proved: number;
}

export interface Description {
  shape: "bamboo" | "stalk" | "tree" | "graph" | "flowers";
  colours: Colour[] | null;
  edges: Pair;
}

export interface Decision {
  student: string | null;
  question: string;
  answer: string;
  points: string;
  comment: string;
}

export interface Choices {
  format?: string;
  title?: string;
  attempt?: string;
  deadline?: string;
  dates?: string;
  encoding?: string;
  student_column?: string;
  only?: string;
  map?: string;
  reveal?: boolean;
}

export interface FileGroup {
  folder: string | null;
  files: NamedBytes[];
}

export interface ClassRequest {
  set: NamedBytes[];
  answers: FileGroup[];
  roster: NamedBytes | null;
  overrides: NamedBytes[];
  decisions: Decision[];
  choices: Choices;
  student?: string;
}

export interface ReviewItem {
  student: string | null;
  question: string;
  answer: string;
  written: string;
  students: string[];
  variant: number | null;
  lacks_variant: boolean;
  points: number;
  max: number;
  verdict: Verdict;
  reason_html: string;
  suggestion: [reading: string, points: number] | null;
}

export interface LedgerCounts {
  total: number;
  counted: number;
  earlier: number;
  review: number;
  skipped: number;
  headers: number;
}

export interface Overview {
  title: string | null;
  max: number;
  mean: number;
  median: number;
  students: { label: string; name: string; status: string; late: boolean; points: number | null; pending: number }[];
  questions: { id: string; verdicts: number[]; commonest_wrong: [string, number] | null }[];
  ledger_counts: [input: string, counts: LedgerCounts][];
  ledger: { source: string; row: number | null; fate: string; student: string | null; reason: string }[];
  review: ReviewItem[];
  marks: ReviewItem[];
}

export type Printable = "sheet" | "key" | "answers";

interface WithSet {
  set: NamedBytes[];
}

interface Text {
  text: string;
  cursor?: number;
}

/** For each call, its request and its result. */
interface Calls {
  eval: [{ position: string }, string];
  explain: [{ position: string }, string];
  lay_out: [{ position: string }, Diagram];
  read_diagram: [Diagram, { notation: string; floating: number[]; edge_names: string[] }];
  game_state: [Game, GameState];
  game_advice: [Game, { wins: boolean; cut: number | null }];
  game_value: [Game, { value: string | null; outcome: string }];
  game_solution: [Game, string];
  preview: [{ form: AnswerForm; answer: string }, Preview];
  answer_file: [{ student: string; answers: { id: string; key: string; code: string; text: string }[] }, NamedBytes];
  screen_sheet: [WithSet, Sheet];
  mark: [WithSet & { id: string; answer: string }, { verdict: Verdict; feedback_html: string }];
  question: [WithSet & { id: string; variant: number | null }, QuestionView];
  solution: [WithSet & { id: string }, string];
  print: [WithSet & { document: Printable; full_rules: boolean; hints: boolean }, string];
  hand_in_pages: [WithSet & { page: NamedBytes; hints: boolean }, NamedBytes];
  quiz: [WithSet & { site: "moodle" | "canvas"; hints: boolean }, NamedBytes];
  variants: [
    { set: NamedBytes; earlier: NamedBytes[]; roster: NamedBytes | null; count: number; seed: number },
    { archive: NamedBytes; students: number; spread: string; reminder: string | null },
  ];
  generate: [Description & { count: number; seed: number }, string];
  open: [NamedBytes, string];
  diagnose: [Text, Checked];
  complete: [Text, { range: Pair; options: [text: string, kind: string][] }];
  hover: [Text, [range: Pair, text: string]];
  picture: [Text, [heading: string, html: string]];
  format: [Text, string];
  fill_in: [Text, string];
  grade: [ClassRequest, Overview];
  marks: [ClassRequest, NamedBytes];
  reports: [ClassRequest, NamedBytes];
  overrides: [Decision[], NamedBytes];
}

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Calls[Name][0];
export type Result<Name extends CallName> = Calls[Name][1];

/** A reply that holds one error and no result. */
export function failure(code: string, message: string, help: string): Reply<never> {
  return { result: null, messages: [{ diagnostics: [{ code, severity: "error", message, help }] }] };
}
