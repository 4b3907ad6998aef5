// Real time as the engine counts it: minutes on the server's wall clock, day 0 being 1 January 1970.
import { serverMinutes } from "#engine/hunt/bingo_book.js";
import type { Lang, Texts } from "../../../../kit/language.ts";

export const MINUTE = 60_000;
export const DAY = 1440;
/** Assumed, as in the engine. */
export const SERVER_ZONE = "America/Sao_Paulo";
export const EARLIEST = Date.UTC(2000, 0) / MINUTE;
export const LATEST = Date.UTC(2200, 0) / MINUTE - 1;

/** A device that has lost its time starts again from 1970, 2000 or the year it was made. */
export const isCredible = (instant: number): boolean =>
  instant >= Date.UTC(2020, 0) && instant < Date.UTC(2100, 0);

const MONTH_STYLES: Texts<"2-digit" | "short"> = { "pt-BR": "2-digit", en: "short" };

const NEAR_DAYS: Texts<string[]> = {
  "pt-BR": ["ontem", "hoje", "amanhã"],
  en: ["yesterday", "today", "tomorrow"],
};

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format costs far more than using one. */
function formatOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

/** What the viewer's own clock shows at `instant`. */
export const viewerMinutes = (instant: number): number =>
  Math.floor(instant / MINUTE) - new Date(instant).getTimezoneOffset();

export function isZone(zone: string): boolean {
  try {
    serverMinutes(EARLIEST * MINUTE, zone);
    return true;
  } catch {
    return false;
  }
}

export const dayOf = (time: number): number => Math.floor(time / DAY);

/** "sex. 25/12"; with the year in place of the weekday when far from `near`. */
export function formatDate(lang: Lang, time: number, near: number): string {
  const detail =
    Math.abs(time - near) > 180 * DAY ? ({ year: "2-digit" } as const) : ({ weekday: "short" } as const);
  return formatOf(lang, { ...detail, day: "numeric", month: MONTH_STYLES[lang], timeZone: "UTC" })
    .format(time * MINUTE)
    .replace(/^(\D+),/, "$1");
}

/** "ontem", "hoje", "amanhã" or a date. */
export const dayName = (lang: Lang, time: number, now: number): string =>
  NEAR_DAYS[lang][dayOf(time) - dayOf(now) + 1] ?? formatDate(lang, time, now);

/** "2026-12-26". */
export const isoDate = (time: number): string => new Date(time * MINUTE).toISOString().slice(0, 10);
