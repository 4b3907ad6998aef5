// Numbers and times in the reader's format.
import type { Lang } from "./language.ts";

const DAY = { "pt-BR": "Dia", en: "Day" };
const THREE_DECIMALS = { "pt-BR": /^-?[1-9]\d{0,2},\d{3}$/, en: /^-?[1-9]\d{0,2}\.\d{3}$/ };
const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(lang: Lang, value: number, maxDecimals = 0, grouped = true): string {
  const key = `${lang}${maxDecimals}${grouped}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(lang, { maximumFractionDigits: maxDecimals, useGrouping: grouped });
  formats.set(key, format);
  const text = format.format(value);
  // With exactly three decimals, "1,003" would pass for a thousand and three.
  const isAmbiguous = grouped && THREE_DECIMALS[lang].test(text);
  return isAmbiguous ? value.toLocaleString(lang, { minimumFractionDigits: 4 }) : text;
}

/** `chance` is from 0 to 1. It shows as 0% or 100% only when it is exactly that. */
export function formatChance(lang: Lang, chance: number, maxDecimals = 1): string {
  const percent = (value: number): string => `${formatNumber(lang, value, maxDecimals)}%`;
  const least = 10 ** -maxDecimals;
  if (chance > 0 && chance * 100 < least) return `< ${percent(least)}`;
  if (chance < 1 && chance * 100 > 100 - least) return `> ${percent(100 - least)}`;
  return percent(chance * 100);
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** `minutes` counts from 00:00 of any day. */
export const formatHour = (minutes: number): string =>
  `${twoDigits(Math.floor(minutes / 60) % 24)}:${twoDigits(minutes % 60)}`;

/** Players count days from 1; the engine's day 0 is their day 1. */
export const formatDay = (lang: Lang, minutes: number): string =>
  `${DAY[lang]} ${formatNumber(lang, Math.floor(minutes / 1440) + 1)}`;

/** "1 célula", "0 células", "1.500 células". */
export const formatCount = (lang: Lang, count: number, one: string, many: string): string =>
  `${formatNumber(lang, count)} ${count === 1 ? one : many}`;
