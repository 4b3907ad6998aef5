// The attempts in the player's hours as an iCalendar file, for when the page is closed.
import * as v from "valibot";
import { serverDate } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import type { DataKind } from "../../../../kit/player-data.ts";
import { checked, listOf, whole } from "../../../../kit/shape.ts";
import { DAY, dayOf, MINUTE } from "../diary/server-clock.ts";
import { REMINDER_TEXTS } from "./texts.ts";

/** What the files downloaded so far may have put in a calendar. */
export interface Issued {
  /** The latest file's revision. A calendar takes an event again only with a higher one. */
  sequence: number;
  /** Minutes of the server's day. None is ever forgotten, since a file may have gone unimported. */
  times: number[];
}

const joined = (one: Issued, other: Issued): Issued => ({
  sequence: Math.max(one.sequence, other.sequence),
  times: [...new Set([...one.times, ...other.times])].sort((a, b) => a - b),
});

export const ISSUED: DataKind<Issued> = {
  name: "calendar",
  version: 1,
  empty: () => ({ sequence: 0, times: [] }),
  read: (stored) =>
    checked(v.object({ sequence: whole(0), times: listOf(whole(0, DAY - 1), DAY) }), stored, "calendar"),
  merge: joined,
};

/** With one more file. Its revision follows the clock, so that it also passes those of another device. */
export const withFile = (issued: Issued, attempts: number[]): Issued =>
  joined(issued, {
    sequence: Math.max(issued.sequence + 1, Math.floor(Date.now() / MINUTE)),
    times: attempts.map((at) => at % DAY),
  });

export interface Schedule {
  /** In server minutes, as `attempts` are. */
  now: number;
  attempts: number[];
  zone: string;
  minutesBefore: number;
}

const stamp = (date: Date): string => date.toISOString().replace(/[-:]|\.\d+/g, "");

/** An event's UID is its time of day, so that a later file replaces or cancels it. */
export function toCalendar(lang: Lang, schedule: Schedule, { sequence, times }: Issued): string {
  const { now, attempts, zone, minutesBefore } = schedule;
  const event = (time: number): string[] => {
    const at = attempts.find((attempt) => attempt % DAY === time);
    const title = REMINDER_TEXTS[lang].reminder(formatHour(time));
    const alarm = ["ACTION:DISPLAY", `DESCRIPTION:${title}`, `TRIGGER:-PT${minutesBefore}M`];
    return [
      "BEGIN:VEVENT",
      `UID:bingo-book-attempt-${time}`,
      `SEQUENCE:${sequence}`,
      `DTSTAMP:${stamp(new Date())}`,
      // A dropped hour becomes one event yesterday, which ends it even where STATUS is ignored.
      `DTSTART:${stamp(serverDate(at ?? (dayOf(now) - 1) * DAY + time, zone))}`,
      "DURATION:PT5M",
      `SUMMARY:${title}`,
      "TRANSP:TRANSPARENT",
      ...(at === undefined
        ? ["STATUS:CANCELLED"]
        : ["STATUS:CONFIRMED", "RRULE:FREQ=DAILY", "BEGIN:VALARM", ...alarm, "END:VALARM"]),
      "END:VEVENT",
    ];
  };
  const head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Bingo Book//Nukenin//PT"];
  return [...head, ...times.flatMap(event), "END:VCALENDAR", ""].join("\r\n");
}
