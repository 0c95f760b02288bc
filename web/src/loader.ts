// Unpacks the page's script and runs it. Packing it helps to keep the page under 4 MiB.

import { unpack } from "./content";

void unpack("script")
  .text()
  .then((text) => document.body.append(Object.assign(document.createElement("script"), { text })));
