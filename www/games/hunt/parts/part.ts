// What every part for articles has: the rules that it shows, and the marks that say whose they are.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank, RulesFacts } from "#engine/parts/bingo_book.js";
import { assumedMark } from "../../../kit/controls.ts";
import type { Host } from "../../../kit/host.ts";
import type { Lang } from "../../../kit/language.ts";
import type { Options, View } from "../../../shell/contract.ts";
import { choiceOption } from "../../../shell/options.ts";
import { RANKS } from "../model/state.ts";
import { HUNT_TEXTS } from "../model/texts.ts";
import { type Assumption, assumptionOf } from "./assumptions.ts";
import { PART_TEXTS } from "./texts.ts";

export interface Setup {
  facts: RulesFacts;
  options: Options;
  /** The snapshot in the `scenario` option. */
  saved: unknown;
}

export interface Part extends View {
  /** The view of the full page that goes on from it. */
  readonly opens: string;
  /** The options that would show it as it stands; `undefined` if only a whole scenario can. */
  options(): Options | undefined;
  /** That scenario's snapshot. */
  snapshot?(): unknown;
}

export const hasChanges = ({ changes }: RulesFacts): boolean => Object.keys(changes).length > 0;

export const rulesOption = (facts: RulesFacts): Options =>
  hasChanges(facts) ? { rules: JSON.stringify(facts.changes) } : {};

/** The line under a part: each assumption that it rests on, and whether the rules are the published ones. */
export function basis(host: Host, setup: Setup, assumptions: Assumption[]): TemplateResult | typeof nothing {
  const note = (assumption: Assumption): TemplateResult => {
    const { name, title, why } = assumptionOf(assumption, host.lang, setup);
    const explanation = (): TemplateResult =>
      html`<p>${why}</p>
        <p><strong>${name}.</strong></p>`;
    return html`<span>${name} ${assumedMark(host, title, explanation)}</span>`;
  };
  const changed = hasChanges(setup.facts)
    ? html`<span class="mark changed">${HUNT_TEXTS[host.lang].changedRules}</span>`
    : nothing;
  if (changed === nothing && assumptions.length === 0) return nothing;
  return html`<p class="hint basis">${changed}${assumptions.map(note)}</p>`;
}

/** The same for a static fallback. */
export function basisLines(lang: Lang, setup: Setup, assumptions: Assumption[]): string[] {
  const names = assumptions.map((assumption) => assumptionOf(assumption, lang, setup).name);
  return [
    ...(names.length > 0 ? [PART_TEXTS[lang].assumed(names.join("; "))] : []),
    ...(hasChanges(setup.facts) ? [HUNT_TEXTS[lang].changedNote] : []),
  ];
}

export const rankOption = ({ rank }: Options): Rank | undefined =>
  rank ? choiceOption("rank", rank.replace(/^rank\s*/i, ""), RANKS) : undefined;
