// Passing messages, for eyes and for screen readers.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../kit/controls.ts";
import type { Host } from "../kit/host.ts";
import type { Refusal } from "../kit/refusal.ts";
import { TEXTS } from "./texts.ts";

interface Action {
  label: string;
  press(): void;
}

export interface Notice {
  lines: string[];
  isError?: boolean;
  isFailedDownload?: boolean;
  /** It tells of the latest step: an offer to undo it, or that it was undone. */
  isOfStep?: boolean;
  /** Too much to read in passing. */
  stays?: boolean;
  action?: Action;
}

const CONFIRMATION_MS = 2500;
const SPEECH_GAP_MS = 2000;

const isLasting = ({ isError, action, stays }: Notice): boolean => Boolean(isError || action || stays);

export class Notices {
  readonly #host: Host;
  readonly #warnings = new Map<string, { warning: Refusal; action: (() => Action) | undefined }>();
  #notice: Notice | undefined;
  #spoken: TemplateResult | undefined;
  #unspoken: TemplateResult | undefined;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #speechTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get isShowing(): boolean {
    return this.#notice !== undefined;
  }

  /** An error or an offer stays until dismissed. */
  show(notice: Notice | undefined): void {
    clearTimeout(this.#noticeTimer);
    this.#notice = notice;
    if (notice && !isLasting(notice))
      this.#noticeTimer = setTimeout(() => this.show(undefined), CONFIRMATION_MS);
    this.#host.update();
  }

  /** Takes `notice` away, unless another has replaced it. */
  withdraw(notice: Notice | undefined): void {
    if (notice === this.#notice) this.show(undefined);
  }

  clearError(): void {
    if (this.#notice?.isError) this.show(undefined);
  }

  /** Call when another step is made. */
  clearStep(): void {
    if (this.#notice?.isOfStep) this.show(undefined);
  }

  /** Call when the view changes: the history behind an offer may have gone with it. */
  clearOffer(): void {
    if (this.#notice?.action) this.clearStep();
  }

  /** Call when something that loads on demand has arrived. */
  clearFailedDownload(): void {
    if (this.#notice?.isFailedDownload) this.show(undefined);
  }

  warn(topic: string, warning: Refusal | undefined, action?: () => Action): void {
    if (warning) this.#warnings.set(topic, { warning, action });
    else this.#warnings.delete(topic);
    this.#host.update();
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
    // Undo is often pressed twice, so what it says must not take the second tap.
    const isAside = notice?.isOfStep && !notice.action;
    const close = button(host, {
      label: TEXTS[host.lang].close,
      icon: "close",
      kind: "icon",
      press: () => this.show(undefined),
    });
    const box =
      notice &&
      html`<div
        class="notice ${notice.isError ? "error" : ""} ${isLasting(notice) ? "lasting" : ""} ${isAside ? "aside" : ""}"
        role=${notice.isError ? "alert" : nothing}
      >
        <div>${notice.lines.map((line) => html`<p>${line}</p>`)}</div>
        ${notice.action && button(host, notice.action)}
        ${isAside ? nothing : close}
      </div>`;
    return html`<div class="notices" aria-live="polite">${box}</div>
      <div class="sr-only" aria-live="polite" data-speech>${this.#spoken}</div>`;
  }

  renderWarnings(): TemplateResult | typeof nothing {
    const host = this.#host;
    if (this.#warnings.size === 0) return nothing;
    const rows = [...this.#warnings.values()].map(
      ({ warning, action }) =>
        html`<div class="warning" role="alert">
          <p>${warning.texts[host.lang]}</p>
          ${action && button(host, action())}
        </div>`,
    );
    return html`<div class="warnings">${rows}</div>`;
  }

  destroy(): void {
    clearTimeout(this.#noticeTimer);
    clearTimeout(this.#speechTimer);
  }
}
