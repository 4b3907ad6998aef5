// The readings of the rules that an explainer or a figure may rest on, in words.
import { html, type TemplateResult } from "lit-html";
import { assumedMark } from "../../../../kit/controls.ts";
import type { Host } from "../../../../kit/host.ts";
import type { Lang } from "../../../../kit/language.ts";
import type { Options } from "../../../../shell/contract.ts";
import { asSentence, RULES_TEXTS, readingClause, readingMeaning, type Topic } from "../rules/texts.ts";
import type { Rules } from "./engine.ts";
import { PART_TEXTS } from "./texts.ts";

export type Assumption = Topic | "zone";

interface Grounds {
  facts: { rules: Rules };
  options: Options;
}

interface Wording {
  /** The reading in force, to follow "we assume that". */
  clause: string;
  title: string;
  paragraphs: string[];
}

function wordingOf(assumption: Assumption, lang: Lang, { facts: { rules }, options }: Grounds): Wording {
  if (assumption === "zone") {
    const { clause, title, why } = PART_TEXTS[lang].zone;
    return { clause: clause(options.zone ?? "Brasília"), title, paragraphs: [why] };
  }
  const { titles, why } = RULES_TEXTS[lang];
  return {
    clause: readingClause(lang, rules, assumption),
    title: titles[assumption],
    paragraphs: [why[assumption], readingMeaning(lang, rules, assumption)],
  };
}

/** The reading in force, with a mark that explains it. */
export function assumptionNote(host: Host, grounds: Grounds, assumption: Assumption): TemplateResult {
  const { clause, title, paragraphs } = wordingOf(assumption, host.lang, grounds);
  const explanation = (): TemplateResult => html`${paragraphs.map((each) => html`<p>${each}</p>`)}`;
  return html`<span>${asSentence(clause)} ${assumedMark(host, title, explanation)}</span>`;
}

/** For static text. It names what is assumed, so that no figure beside it seems to be. */
export function assumedSentence(lang: Lang, grounds: Grounds, assumptions: Assumption[]): string {
  const clauses = assumptions.map((assumption) => wordingOf(assumption, lang, grounds).clause);
  return PART_TEXTS[lang].assumed(new Intl.ListFormat(lang).format(clauses));
}
