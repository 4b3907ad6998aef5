// The attempts in the player's hours as an iCalendar file, for when the page is closed.
import { serverDate } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { DAY } from "./server-clock.ts";
import { DIARY_TEXTS } from "./texts.ts";

const stamp = (date: Date): string => date.toISOString().replace(/[-:]|\.\d+/g, "");

/** Each repeats daily. Its UID is its time of day, so that importing again replaces it. */
export function toCalendar(lang: Lang, attempts: number[], zone: string, minutesBefore: number): string {
  const event = (at: number): string[] => {
    const title = DIARY_TEXTS[lang].reminder(formatHour(at));
    return [
      "BEGIN:VEVENT",
      `UID:bingo-book-attempt-${at % DAY}`,
      `DTSTAMP:${stamp(new Date())}`,
      `DTSTART:${stamp(serverDate(at, zone))}`,
      "DURATION:PT5M",
      "RRULE:FREQ=DAILY",
      `SUMMARY:${title}`,
      "TRANSP:TRANSPARENT",
      "BEGIN:VALARM",
      "ACTION:DISPLAY",
      `DESCRIPTION:${title}`,
      `TRIGGER:-PT${minutesBefore}M`,
      "END:VALARM",
      "END:VEVENT",
    ];
  };
  const head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Bingo Book//Nukenin//PT"];
  return [...head, ...attempts.flatMap(event), "END:VCALENDAR", ""].join("\r\n");
}
