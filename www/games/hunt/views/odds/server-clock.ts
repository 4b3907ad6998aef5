// Real time as the engine counts it: minutes on the server's wall clock, day 0 being 1 January 1970.
import type { Lang, Texts } from "../../../../kit/language.ts";

export const MINUTE = 60_000;
export const DAY = 1440;
export const EARLIEST = Date.UTC(2000, 0) / MINUTE;
export const LATEST = Date.UTC(2200, 0) / MINUTE - 1;

const MONTH_STYLES: Texts<"2-digit" | "short"> = { "pt-BR": "2-digit", en: "short" };

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format costs far more than using one. */
function formatOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

/** What a clock in `timeZone` shows at `instant`; the viewer's own without one. Throws on an unknown zone. */
export function wallTime(instant: number, timeZone?: string): number {
  const digits = {
    year: "numeric",
    month: "numeric",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  } as const;
  const parts = formatOf("en-US", { ...digits, hourCycle: "h23", timeZone }).formatToParts(instant);
  const part = (type: string): number => Number(parts.find((found) => found.type === type)?.value);
  return Date.UTC(part("year"), part("month") - 1, part("day"), part("hour"), part("minute")) / MINUTE;
}

/** When a clock in `timeZone` next shows `time`, minding a change to or from summer time on the way. */
export function instantOf(time: number, timeZone: string, after: number): number {
  const plain = (Math.floor(after / MINUTE) + time - wallTime(after, timeZone)) * MINUTE;
  const corrected = plain + (time - wallTime(plain, timeZone)) * MINUTE;
  return wallTime(corrected, timeZone) === time ? corrected : plain;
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

/** To and from the value of a datetime-local input. */
export const toInputValue = (time: number): string => new Date(time * MINUTE).toISOString().slice(0, 16);
export const fromInputValue = (value: string): number => Math.floor(Date.parse(`${value}Z`) / MINUTE);
