// The buttons and keys for undo and redo. They take the latest step of the histories that the view edits.
import { html, type TemplateResult } from "lit-html";
import { button } from "./controls.ts";
import type { History, Way } from "./history.ts";
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";

const TEXTS: Texts<Record<Way, string>> = {
  "pt-BR": { undo: "Desfazer", redo: "Refazer" },
  en: { undo: "Undo", redo: "Redo" },
};

function latest({ histories }: Host, way: Way): History | undefined {
  const order = (history: History): number => history.next(way)?.order ?? 0;
  return histories.filter(order).sort((a, b) => order(b) - order(a))[0];
}

export function undoButtons(host: Host, kind: "icon" | "tool" = "icon"): TemplateResult {
  const step = (way: Way): TemplateResult =>
    button(host, {
      name: way,
      label: TEXTS[host.lang][way],
      icon: way,
      kind,
      disabled: !latest(host, way),
      press: () => latest(host, way)?.take(way),
    });
  return html`<div class="row history">${step("undo")}${step("redo")}</div>`;
}

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. A text field keeps the browser's own undo. */
export function undoByKey(host: Host, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (!(ctrlKey || metaKey) || altKey || !/^[zy]$/i.test(key) || host.histories.length === 0) return;
  if ((event.composedPath()[0] as Element).closest("input[type=text], textarea")) return;
  event.preventDefault();
  const way = /y/i.test(key) || shiftKey ? "redo" : "undo";
  host.attempt(() => latest(host, way)?.take(way));
}
