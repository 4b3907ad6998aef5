// The guide's explainers. They are made anew when the rules or the language change, as the reader left them.
import { html, nothing, type TemplateResult } from "lit-html";
import {
  attemptAfter,
  explainSplit,
  odds,
  parseMembers,
  serverDate,
  serverMinutes,
} from "#engine/hunt/bingo_book.js";
import { Memo } from "../../../../kit/memo.ts";
import { parseWhole } from "../../../../kit/numbers.ts";
import type { Options } from "../../../../shell/contract.ts";
import { type Assumption, assumptionNote } from "../../features/explainers/assumptions.ts";
import { nextAttempt } from "../../features/explainers/attempt.ts";
import type { Explainer, Setup } from "../../features/explainers/explainer.ts";
import { nextExplainer } from "../../features/explainers/next.ts";
import { payoutExplainer } from "../../features/explainers/payout.ts";
import { ranksExplainer } from "../../features/explainers/ranks.ts";
import { sChanceExplainer } from "../../features/explainers/s-chance.ts";
import { spawnMapsExplainer } from "../../features/explainers/spawn-maps.ts";
import { readingNote } from "../../features/rules/marks.ts";
import { showView } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";

const engine = { attemptAfter, explainSplit, odds, parseMembers, serverDate, serverMinutes };

/** As articles call them. */
export type ExhibitName = "next" | "ranks" | "spawn-maps" | "s-chance" | "payout";
type Shown = Record<ExhibitName, Explainer>;

export class Exhibits {
  readonly #session: HuntSession;
  readonly #memo = new Memo<Shown>();
  #shown: Shown | undefined;
  #zone: Options = {};

  constructor(session: HuntSession) {
    this.#session = session;
    const { host, options } = session;
    // A mistaken zone is said, and costs the reader no more than that.
    if (options.zone)
      host.attempt(() => {
        nextAttempt(this.#setup(options));
        this.#zone = { zone: options.zone };
      });
  }

  get all(): Shown {
    const { host, facts } = this.#session;
    return this.#memo.get([facts, host.lang], () => {
      const made = this.#make();
      this.destroy();
      this.#shown = made;
      return made;
    });
  }

  /** Where the reader has slid the pity counter. */
  get pity(): number {
    return Number(this.all["s-chance"].options()?.pity ?? 0);
  }

  render(name: ExhibitName): TemplateResult {
    const explainer = this.all[name];
    const notes = explainer.assumptions.map((assumption) => this.#note(assumption));
    return html`<div class="card part" data-exhibit=${name}>
      ${explainer.render()}${notes.length > 0 ? html`<p class="hint basis">${notes}</p>` : nothing}
    </div>`;
  }

  rendered(): void {
    for (const explainer of Object.values(this.all)) explainer.rendered?.();
  }

  destroy(): void {
    for (const explainer of Object.values(this.#shown ?? {})) explainer.destroy?.();
  }

  #setup(options: Options = {}): Setup {
    return { engine, facts: this.#session.facts, options };
  }

  #note(assumption: Assumption): TemplateResult {
    return assumption === "zone"
      ? assumptionNote(this.#session.host, this.#setup(this.#zone), assumption)
      : readingNote(this.#session, assumption);
  }

  #make(): Shown {
    const { host, facts, options } = this.#session;
    const mapButton = (map: string): TemplateResult =>
      html`<button type="button" @click=${() => showView(host, "maps", { map })}>${map}</button>`;
    const { pity: given = "0" } = this.#shown?.["s-chance"].options() ?? options;
    const pity = Math.min(parseWhole(given), facts.rules.pity.after);
    return {
      next: nextExplainer(host, this.#setup(this.#zone)),
      ranks: ranksExplainer(host, this.#setup()),
      "spawn-maps": spawnMapsExplainer(host, this.#setup(), mapButton),
      "s-chance": sChanceExplainer(host, this.#setup({ pity: String(pity) })),
      payout: payoutExplainer(host, this.#setup(this.#shown?.payout.options())),
    };
  }
}
