// Figures and times as this view words them.
import { html } from "lit-html";
import type { DrawRule } from "#engine/hunt/bingo_book.js";
import { formatHour, formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { dayName } from "../../features/diary/server-clock.ts";
import { DIARY_TEXTS } from "../../features/diary/texts.ts";
import { RULES_TEXTS } from "../../features/rules/texts.ts";
import { RANKS } from "../../model/state.ts";
import type { OddsModel } from "./model.ts";

const formats = new Map<string, Intl.NumberFormat>();

/** With fixed decimals, to line up in a column; more where it would otherwise show as 0. */
export function formatAverage(lang: Lang, value: number, decimals = 2): string {
  const needed = value > 0 && value < 10 ** -decimals ? Math.ceil(-Math.log10(value)) + 1 : decimals;
  const digits = value === 0 ? 0 : Math.min(needed, 20);
  const format =
    formats.get(lang + digits) ??
    new Intl.NumberFormat(lang, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  formats.set(lang + digits, format);
  return format.format(value);
}

/** About three figures, for a sentence. */
export const formatRough = (lang: Lang, value: number): string =>
  formatAverage(lang, value, value >= 100 ? 0 : value >= 1 ? 1 : 2);

export const readingName = (lang: Lang, draw: DrawRule): string =>
  (RULES_TEXTS[lang].draws[draw][0] as string).replace(/ \(.*/, "");

export const momentName = (model: OddsModel, time: number): string =>
  model.text.moment(dayName(model.host.lang, time, model.now), formatHour(time));

/** In the texts, *stars* mark the figures. */
export const withoutStars = (sentence: string): string => sentence.replaceAll("*", "");
export const emphasised = (sentence: string): unknown[] =>
  sentence.split("*").map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));

/** Figures that leave the page would pass for the server's own without this. */
export function assumptions({ host, text, session, inputs, longRun }: OddsModel): string {
  const source = text.source(readingName(host.lang, session.facts.rules.draw));
  const lives = RANKS.map((rank) => `${rank} ${formatNumber(host.lang, inputs.killMinutes[rank])}`);
  return longRun.blockedADay > 0
    ? `${source} ${DIARY_TEXTS[host.lang].killMinutes}: ${lives.join("; ")}.`
    : source;
}
