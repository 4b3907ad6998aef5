import { html, nothing, type TemplateResult } from "lit-html";

export interface Chip {
  label: string;
  /** Makes it a button. */
  press?(): void;
}

const chip = ({ label, press }: Chip): TemplateResult =>
  press
    ? html`<li><button type="button" class="chip" @click=${press}>${label}</button></li>`
    : html`<li class="chip">${label}</li>`;

/** Short labels that wrap like words. */
export const chips = (list: readonly Chip[]): TemplateResult | typeof nothing =>
  list.length > 0 ? html`<ul class="chips">${list.map(chip)}</ul>` : nothing;
