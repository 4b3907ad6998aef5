// The one preview, for a log and a party: what each pasted line will do, before any does it.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Doubt } from "#engine/hunt/bingo_book.js";
import { type Button, button } from "../../../../kit/controls.ts";
import type { Host } from "../../../../kit/host.ts";
import { icon } from "../../../../kit/icons.ts";
import styles from "./preview.css";
import { PASTE_TEXTS } from "./texts.ts";

export const MOST_LISTED = 300;
const LONGEST_SOURCE = 160;

export interface PreviewLine {
  /** Names its tick, for tests and focus. */
  key: string;
  /** The line as it was pasted, or why it is here if nobody wrote it. */
  source: string;
  /** What it will do, with the controls that change that. */
  effect: unknown;
  isOn: boolean;
  turn(isOn: boolean): void;
  heading?: string | undefined;
  doubt?: Doubt | undefined;
  /** Whatever else goes under it. */
  notes?: unknown;
}

export interface Preview {
  /** The last lines, of `count` in all. */
  lines: PreviewLine[];
  count: number;
  passed: { source: string; why: string }[];
  /** Choices about the whole paste. They stand above the lines, where they are seen. */
  settings: unknown;
  accept: Button;
}

/** Numbered as the engine numbers them, from 1. */
export const linesOf = (text: string): string[] => ["", ...text.split(/\r\n?|\n/)];

const shortened = (source: string): string =>
  source.length > LONGEST_SOURCE ? `${source.slice(0, LONGEST_SOURCE)}…` : source;

function lineItem(host: Host, line: PreviewLine): TemplateResult {
  const text = PASTE_TEXTS[host.lang];
  const source = shortened(line.source);
  const turn = (event: Event): boolean =>
    host.attempt(() => line.turn((event.target as HTMLInputElement).checked));
  return html`<li ?data-off=${!line.isOn} ?data-doubtful=${Boolean(line.doubt)}>
    ${line.heading ? html`<h3>${line.heading}</h3>` : nothing}
    <div class="pasted-line">
      <label class="tick">
        <input type="checkbox" data-field="use-${line.key}" aria-label=${text.include(source)} .checked=${live(line.isOn)} @change=${turn} />
      </label>
      <div class="effect">${line.effect}</div>
      <bdi class="source" translate="no">${source}</bdi>
      ${line.doubt ? html`<p class="doubt">${icon("warning")} ${text.doubts[line.doubt]}</p>` : nothing}
      ${line.notes}
    </div>
  </li>`;
}

function passedOver(host: Host, passed: Preview["passed"]): TemplateResult {
  const text = PASTE_TEXTS[host.lang];
  const listed = passed.slice(-MOST_LISTED);
  return html`<details class="passed" ?open=${passed.length <= 3}>
    <summary>${text.passed(passed.length)}</summary>
    ${listed.length < passed.length ? html`<p class="hint">${text.onlyLast(listed.length)}</p>` : nothing}
    <ul>
      ${listed.map(({ source, why }) => html`<li><bdi class="source" translate="no">${shortened(source)}</bdi> ${why}</li>`)}
    </ul>
  </details>`;
}

export function renderPreview(
  host: Host,
  { lines, count, passed, settings, accept }: Preview,
): TemplateResult {
  const text = PASTE_TEXTS[host.lang];
  return html`${settings}
    ${count > lines.length ? html`<p class="hint">${text.onlyLast(lines.length)}</p>` : nothing}
    <div class="preview">
      <ol>${lines.map((line) => lineItem(host, line))}</ol>
      ${passed.length > 0 ? passedOver(host, passed) : nothing}
    </div>
    <div class="row preview-buttons">
      ${button(host, { ...accept, kind: "primary" })}
      ${button(host, { name: "cancel", label: text.cancel, press: () => host.dialog(undefined) })}
    </div>`;
}

export function openPreview(host: Host, title: string, content: () => TemplateResult): void {
  // A text past the limits is refused here, and not at each redraw.
  content();
  host.dialog({ title, content, styles: [styles] });
}
