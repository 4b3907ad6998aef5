// The card that follows the present Nukenin from the wait to the payout.
import { html, nothing, type TemplateResult } from "lit-html";
import { countdown, figures, isLikely, smallCountdown } from "./countdown.ts";
import type { TodayModel } from "./model.ts";
import { payout } from "./payout.ts";
import { alivePoster, deadPoster } from "./poster.ts";
import { type Present, presentOf } from "./present.ts";
import { Recorder } from "./recorder.ts";

export class Card {
  readonly #model: TodayModel;
  readonly #recorder: Recorder;
  #stage: Present["stage"] = "waiting";
  #tappedIn = this.#stage;
  /** What had the focus before the latest redraw. */
  #focused: Element | null = null;

  constructor(model: TodayModel) {
    this.#model = model;
    this.#recorder = new Recorder(model);
  }

  /** The second half of a double tap would land on the next stage's button. */
  readonly #oneTapAStage = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.detail <= 1) this.#tappedIn = this.#stage;
      else if (this.#tappedIn !== this.#stage) event.stopPropagation();
    },
  };

  /** A pressed button goes with its stage, and would drop the keyboard's place. */
  rendered(): void {
    if (this.#focused?.isConnected !== false) return;
    this.#model.host.root.querySelector<HTMLElement>(".now h3[tabindex]")?.focus({ preventScroll: true });
  }

  render(assumed: TemplateResult): TemplateResult {
    const model = this.#model;
    const present = presentOf(model);
    const { stage } = present;
    this.#stage = stage;
    this.#focused = model.host.root.querySelector(".now :focus");
    const top = (): TemplateResult => {
      if (present.stage === "waiting") return countdown(model, assumed);
      if (present.stage === "alive") return alivePoster(model, present);
      return html`${deadPoster(model, present.kill)}${payout(model, present.kill)}`;
    };
    return html`<div
      class="card now"
      data-card="now"
      data-stage=${stage}
      ?data-likely=${stage === "waiting" && isLikely(model)}
      @click=${this.#oneTapAStage}
    >
      ${top()} ${this.#recorder.render(present)}
      <div class="outlook">${stage === "waiting" ? nothing : smallCountdown(model, assumed)}${figures(model)}</div>
    </div>`;
  }
}

/** An article's widget keeps no diary, so it is always waiting. */
export const waitingCard = (model: TodayModel, assumed: TemplateResult): TemplateResult =>
  html`<div class="card now" data-card="now">${countdown(model, assumed)}<div class="outlook">${figures(model)}</div></div>`;
