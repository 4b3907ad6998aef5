// Takes files dropped anywhere on the standalone page, and those given to the wrong picker.
import { html, nothing, type TemplateResult } from "lit-html";
import { droppedFiles } from "../../kit/dropped.ts";
import { TEXTS } from "../texts.ts";
import type { Work } from "../work.ts";

/** A picker gets only the files that belong nowhere else. */
function watchPickers(work: Work): void {
  const { widget } = work;
  const handedBack = new WeakSet<Event>();
  const route = async (input: HTMLInputElement, file: File): Promise<void> => {
    const { belongsElsewhere, routeFiles } = await import("../scenarios/files.ts");
    if (await belongsElsewhere(work, file)) {
      input.value = "";
      await routeFiles(work, [file]);
      return;
    }
    const change = new Event("change");
    handedBack.add(change);
    input.dispatchEvent(change);
  };
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const [file, ...others] = input.files ?? [];
    if (!file || others.length > 0 || handedBack.has(event) || !/\.(txt|log|jsonc?)$/i.test(file.name))
      return;
    event.stopPropagation();
    route(input, file).catch((error: unknown) => {
      // So that picking the same file again counts as a change.
      input.value = "";
      widget.failToOpen(error);
    });
  };
  widget.root.addEventListener("change", onChange, { capture: true });
}

/** Returns what to draw while files are held over the page. */
export function watchDrops(work: Work): () => TemplateResult | typeof nothing {
  const { widget } = work;
  watchPickers(work);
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
