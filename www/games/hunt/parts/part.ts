// An explainer as an article shows it: with what it rests on, and its way to the full page.
import { html, nothing, type TemplateResult } from "lit-html";
import { describeRules, type RulesFacts } from "#engine/parts/bingo_book.js";
import type { Host } from "../../../kit/host.ts";
import type { Options, View } from "../../../shell/contract.ts";
import { assumedSentence, assumptionNote } from "../features/explainers/assumptions.ts";
import { type Explainer, hasChanges, rulesOption, type Setup } from "../features/explainers/explainer.ts";
import { changeList } from "../features/rules/differences.ts";
import { HUNT_TEXTS } from "../model/texts.ts";

export interface Part extends View, Pick<Explainer, "snapshot"> {
  /** The view of the full page that goes on from it. */
  readonly opens: string;
  /** What that view needs said outright, though a part takes it for granted. */
  readonly implied: Options;
  /** The options that would show it as it stands; `undefined` if only a whole scenario can. */
  options(): Options | undefined;
}

function changedMark(host: Host, { rules }: RulesFacts): TemplateResult {
  const title = HUNT_TEXTS[host.lang].changedRules;
  const open = (): void =>
    host.dialog({ title, content: () => changeList(host.lang, describeRules({}).rules, rules) });
  return html`<button type="button" class="mark changed" aria-haspopup="dialog" @click=${open}>${title}</button>`;
}

export function asPart(
  host: Host,
  setup: Setup,
  explainer: Explainer,
  { opens, implied }: { opens: string; implied?: Options },
): Part {
  const { assumptions } = explainer;
  const isChanged = hasChanges(setup.facts);
  const basis = (): TemplateResult =>
    html`<p class="hint basis">
      ${isChanged ? changedMark(host, setup.facts) : nothing}
      ${assumptions.map((assumption) => assumptionNote(host, setup, assumption))}
    </p>`;
  return {
    ...explainer,
    opens,
    // An address that names no rules opens the reader's own scenario.
    implied: { rules: "{}", ...implied },
    options() {
      const own = explainer.options();
      return own && { ...own, ...rulesOption(setup.facts) };
    },
    render: () =>
      html`<div class="part">${explainer.render()}${isChanged || assumptions.length > 0 ? basis() : nothing}</div>`,
    summary() {
      const summary = explainer.summary();
      const assumed = assumptions.length > 0 ? [assumedSentence(host.lang, setup, assumptions)] : [];
      const changed = isChanged ? [HUNT_TEXTS[host.lang].changedNote] : [];
      return { ...summary, lines: [...summary.lines, ...assumed, ...changed] };
    },
  };
}
