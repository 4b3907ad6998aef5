// The readings of the rules that a part or a figure may rest on, in words.
import type { Lang } from "../../../kit/language.ts";
import { RULES_TEXTS, readingInForce } from "../features/rules/texts.ts";
import type { Setup } from "./part.ts";
import { PART_TEXTS } from "./texts.ts";

export type Assumption = "draw" | "pity" | "metric" | "schedule" | "zone";

interface Wording {
  /** The reading in force. */
  name: string;
  title: string;
  why: string;
}

export function assumptionOf(assumption: Assumption, lang: Lang, { facts, options }: Setup): Wording {
  if (assumption === "zone") {
    const { zone } = PART_TEXTS[lang];
    return { ...zone, name: zone.name(options.zone ?? "Brasília") };
  }
  const { titles, why } = RULES_TEXTS[lang];
  const reading = readingInForce(lang, facts.rules, assumption);
  // In an article, nothing nearby need say what it is that rises.
  const name = assumption === "pity" ? `Pity: ${reading.toLowerCase()}` : reading;
  return { name, title: titles[assumption], why: why[assumption] };
}
