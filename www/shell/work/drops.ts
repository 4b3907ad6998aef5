// Takes files dropped anywhere on the standalone page.
import { html, nothing, type TemplateResult } from "lit-html";
import { droppedFiles } from "../../kit/dropped.ts";
import { TEXTS } from "../texts.ts";
import type { Work } from "../work.ts";

/** Returns what to draw while files are held over the page. */
export function watchDrops(work: Work): () => TemplateResult | typeof nothing {
  const { widget } = work;
  let isDropping = false;
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDropping = event.type === "dragover";
    widget.update();
    if (event.type !== "drop") return;
    const files = droppedFiles(event.dataTransfer);
    import("../scenarios/files.ts")
      .then(({ routeFiles }) => routeFiles(work, files))
      .catch(widget.failToOpen);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, onDrag, { capture: true });
  }
  return () => (isDropping ? html`<div class="drop-zone lead">${TEXTS[widget.lang].drop}</div>` : nothing);
}
