import { html, nothing, type TemplateResult } from "lit-html";

export interface LogLine {
  /** Becomes the line's class, for a game's own colours. */
  kind: string;
  /** A time or a turn, in the margin. */
  when?: unknown;
  content: unknown;
}

export interface LogSection {
  title?: string;
  lines: readonly LogLine[];
}

const line = ({ kind, when, content }: LogLine): TemplateResult =>
  html`<li class=${kind}>
    ${when === undefined ? nothing : html`<span class="when">${when}</span>`}
    <div>${content}</div>
  </li>`;

const section = ({ title, lines }: LogSection): TemplateResult =>
  html`${title ? html`<h4>${title}</h4>` : nothing}<ol>${lines.map(line)}</ol>`;

/** What happened, in a box that scrolls by pointer or keyboard. */
export const logBox = (label: string, sections: readonly LogSection[]): TemplateResult =>
  html`<div class="scroll log" tabindex="0" role="group" aria-label=${label}>${sections.map(section)}</div>`;
