// Passing messages, for eyes and for screen readers.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../kit/controls.ts";
import type { Host } from "../kit/host.ts";
import { TEXTS } from "./texts.ts";

export interface Notice {
  lines: string[];
  isError?: boolean;
  action?: { label: string; press(): void };
}

const CONFIRMATION_MS = 2500;
const SPEECH_GAP_MS = 2000;

export class Notices {
  readonly #host: Host;
  #notice: Notice | undefined;
  #spoken: TemplateResult | undefined;
  #unspoken: TemplateResult | undefined;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #speechTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** An error or an offer stays until dismissed. */
  show(notice: Notice | undefined): void {
    clearTimeout(this.#noticeTimer);
    this.#notice = notice;
    if (notice && !notice.isError && !notice.action)
      this.#noticeTimer = setTimeout(() => this.show(undefined), CONFIRMATION_MS);
    this.#host.update();
  }

  clearError(): void {
    if (this.#notice?.isError) this.show(undefined);
  }

  speak(text: TemplateResult): void {
    this.#unspoken = text;
    if (this.#speechTimer === undefined) this.#speakNext();
  }

  #speakNext(): void {
    this.#speechTimer = undefined;
    if (this.#unspoken === undefined) return;
    this.#spoken = this.#unspoken;
    this.#unspoken = undefined;
    this.#speechTimer = setTimeout(() => this.#speakNext(), SPEECH_GAP_MS);
    this.#host.update();
  }

  render(): TemplateResult {
    const host = this.#host;
    const notice = this.#notice;
    const box =
      notice &&
      html`<div class="notice ${notice.isError ? "error" : ""}" role=${notice.isError ? "alert" : nothing}>
        <div>${notice.lines.map((line) => html`<p>${line}</p>`)}</div>
        ${notice.action && button(host, notice.action)}
        ${button(host, {
          label: TEXTS[host.lang].close,
          icon: "close",
          kind: "icon",
          press: () => this.show(undefined),
        })}
      </div>`;
    return html`<div class="notices" aria-live="polite">${box}</div>
      <div class="sr-only" aria-live="polite" data-speech>${this.#spoken}</div>`;
  }

  destroy(): void {
    clearTimeout(this.#noticeTimer);
    clearTimeout(this.#speechTimer);
  }
}
