// The offer to take back something that was just discarded.
import { html, type TemplateResult } from "lit-html";
import { type Button, button } from "./controls.ts";
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";
import styles from "./styles/way-back.css";

export { styles as wayBackStyles };

const DISMISS: Texts<string> = { "pt-BR": "Fechar o aviso", en: "Dismiss" };

export interface WayBack {
  /** What was discarded. */
  text: string;
  label: string;
  press(): void;
  dismiss(): void;
}

/** Goes last in a view, and stays at the foot of the screen for as long as it is rendered. */
export function wayBack(host: Host, { text, label, press, dismiss }: WayBack): TemplateResult {
  const back: Button = { name: "way-back", label, icon: "undo", press };
  const close: Button = { label: DISMISS[host.lang], icon: "close", kind: "icon", press: dismiss };
  return html`<div class="way-back">
    <p role="status">${text}</p>
    ${button(host, back)}${button(host, close)}
  </div>`;
}
