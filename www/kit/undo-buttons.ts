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
export function undoButtons<Moment>(
  host: Host,
  changes: Changes<Moment>,
  done?: () => void,
  kind: "icon" | "tool" = "icon",
): TemplateResult {
  const step = (name: "undo" | "redo", isPossible: boolean): TemplateResult =>
    button(host, {
      name,
      label: TEXTS[host.lang][name],
      icon: name,
      kind,
      disabled: !isPossible,
      press() {
        changes[name]();
        done?.();
      },
    });
  return html`<div class="row history">${step("undo", changes.canUndo)}${step("redo", changes.canRedo)}</div>`;
}

/** Ctrl+Z and Ctrl+Y until `signal`: anywhere on the page, or inside the widget in an article. */
export function listenForUndo<Moment>(host: Host, changes: Changes<Moment>, signal: AbortSignal): void {
  const onKey = (event: Event): void => {
    const { key, ctrlKey, metaKey, shiftKey } = event as KeyboardEvent;
    const isBusy = (event.composedPath()[0] as Element).closest("input[type=text], textarea, dialog");
    if (isBusy || !(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return;
    event.preventDefault();
    changes[/y/i.test(key) || shiftKey ? "redo" : "undo"]();
  };
  (host.embedded ? host.root : document).addEventListener("keydown", onKey, { signal });
}
