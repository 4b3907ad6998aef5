import { html, type TemplateResult } from "lit-html";
import type { Changes } from "./changes.ts";
import { button } from "./controls.ts";
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";

const TEXTS: Texts<{ undo: string; redo: string }> = {
  "pt-BR": { undo: "Desfazer", redo: "Refazer" },
  en: { undo: "Undo", redo: "Redo" },
};

/** `done` runs after either, to announce what is on show now. */
export function undoButtons<Moment>(host: Host, changes: Changes<Moment>, done?: () => void): TemplateResult {
  const step = (name: "undo" | "redo", isPossible: boolean): TemplateResult =>
    button(host, {
      name,
      label: TEXTS[host.lang][name],
      icon: name,
      kind: "icon",
      disabled: !isPossible,
      press() {
        changes[name]();
        done?.();
      },
    });
  return html`<div class="row history">${step("undo", changes.canUndo)}${step("redo", changes.canRedo)}</div>`;
}
