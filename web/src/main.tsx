// Starts the page as the whole site, or as a hand-in page.

import { render } from "preact";
import { type Content, textOf } from "./content";
import { bytesOf } from "./device/files";
import { loadLibrary } from "./engine/engine";
import { Frame } from "./frame";
import { browserLanguage, WORDS } from "./i18n";
import { HandIn } from "./screens/hand-in";
import { Site } from "./site";
import "./styles/index.css";

async function start(root: HTMLElement): Promise<void> {
  // Hand-in pages are copies of this page, so it is read before anything changes it.
  const page = bytesOf({ name: "hackenbush.html", text: `<!doctype html>${document.documentElement.outerHTML}` });
  const content = JSON.parse(textOf("content")) as Content;
  await loadLibrary();
  // A file that is dropped beside its place would otherwise be opened instead of this page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  root.replaceChildren();
  if ("hand_in" in content) {
    const { title, language } = content.hand_in.sheet;
    document.title = title;
    render(
      <Frame defaultLanguage={language}>
        <HandIn content={content.hand_in} />
      </Frame>,
      root,
    );
  } else {
    render(<Site content={content} page={page} />, root);
  }
}

document.currentScript?.remove();
const root = document.getElementById("root");
if (root) start(root).catch(() => (root.textContent = WORDS[browserLanguage()].t("cannot-start")));
