import type { VNode } from "preact";

interface Props {
  /** A field from the library whose name ends in `_html`. The library's templates have escaped all text in it. */
  html: string;
  class?: string;
  id?: string;
  lang?: string;
}

/** The only place where the page inserts markup. */
export function Html({ html, ...attributes }: Props): VNode {
  return <div {...attributes} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A message of the library, with what stands between its backticks set as notation. */
export function WithCode({ text }: { text: string }): VNode {
  return <>{text.split("`").map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))}</>;
}
