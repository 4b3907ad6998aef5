// The diary at the moment of a redraw, and where the reader is in it.

import {
  attemptAfter,
  type DiaryReport,
  type DiaryTotals,
  type Sighting,
  serverMinutes,
} from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import type { StepName } from "../../../../kit/history.ts";
import type { Host } from "../../../../kit/host.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { Memo } from "../../../../kit/memo.ts";
import { Diary } from "../../features/diary/diary.ts";
import { DAY, dayName, dayOf, viewerMinutes } from "../../features/diary/server-clock.ts";
import { isOfAttempt } from "../../features/diary/sightings.ts";
import type { HuntSession } from "../../model/session.ts";
import { TODAY_TEXTS, type TodayTexts } from "./texts.ts";

/** A night's hunt runs past midnight, so a day's totals start at 06:00. */
const DAWN = 6 * 60;
const SPAN_DAYS = { tonight: 1, week: 7 };

export type Span = keyof typeof SPAN_DAYS;

export class TodayModel {
  readonly session: HuntSession;
  readonly host: Host;
  readonly diary: Diary;
  /** The real time of this redraw, so that all cards agree on it. */
  instant = 0;
  /** The same on the server's clock. */
  now = 0;
  /** The day in the list. Without one, the list follows the clock. */
  pickedDay: number | undefined;
  readonly unfolded = new Set<string>();
  /** The unseen attempts whose run has been unfolded. */
  readonly listed = new Set<number>();
  /** The names offered for each kill, by its minute. */
  readonly rosters = new Map<number, string[]>();
  span: Span = "tonight";
  readonly #totals = {
    tonight: new Memo<DiaryTotals>(),
    week: new Memo<DiaryTotals>(),
    day: new Memo<DiaryTotals>(),
  };
  readonly #times = new Memo<number[]>();

  constructor(session: HuntSession) {
    this.session = session;
    this.host = session.host;
    this.diary = new Diary(this.host);
    this.readClock();
  }

  readClock(): void {
    this.instant = Date.now();
    this.now = this.diary.timeAt(this.instant);
  }

  get text(): TodayTexts {
    return TODAY_TEXTS[this.host.lang];
  }

  get report(): DiaryReport {
    return this.diary.report(this.now);
  }

  startOf(span: Span): number {
    return (dayOf(this.now - DAWN) + 1 - SPAN_DAYS[span]) * DAY + DAWN;
  }

  get tonight(): DiaryTotals {
    return this.#totalsOf("tonight", this.startOf("tonight"), this.now);
  }

  get week(): DiaryTotals {
    return this.#totalsOf("week", this.startOf("week"), this.now);
  }

  /** Of the day in the list. */
  get ofDay(): DiaryTotals {
    return this.#totalsOf("day", this.day * DAY, (this.day + 1) * DAY - 1);
  }

  #totalsOf(which: Span | "day", from: number, until: number): DiaryTotals {
    const { diary } = this;
    return this.#totals[which].get([diary.stored, from, until], () => diary.totals(from, until));
  }

  /** The minutes to add to the viewer's clock to get the server's. */
  get viewerLag(): number {
    return serverMinutes(this.instant, this.diary.settings.zone) - viewerMinutes(this.instant);
  }

  get day(): number {
    return this.pickedDay ?? dayOf(this.now);
  }

  showDayOf(time: number): void {
    this.pickedDay = dayOf(time) === dayOf(this.now) ? undefined : dayOf(time);
    this.host.update();
  }

  attemptsOn(day: number): number[] {
    const { changes, attemptsADay } = this.diary.facts;
    const times = this.#times.get([changes], () => {
      let at = DAY - 1;
      return Array.from({ length: attemptsADay }, () => {
        at = attemptAfter(at, changes);
        return at - DAY;
      });
    });
    return times.map((time) => day * DAY + time);
  }

  /** The attempts up to `time`, the latest first. */
  attemptsBy(time: number, days: number): number[] {
    const all = Array.from({ length: days + 1 }, (_, back) => this.attemptsOn(dayOf(time) - days + back));
    return all
      .flat()
      .filter((at) => at <= time)
      .reverse();
  }

  get lastAttempt(): number {
    return this.attemptsBy(this.now, 1)[0] as number;
  }

  /** What the diary says of the attempt at `at`. More than one thing may be a conflict. */
  reportsOf(at: number): Sighting[] {
    return this.diary.sightings.filter((sighting) => sighting.at === at && isOfAttempt(sighting));
  }

  /** The name of a step that changes what the diary says of the moment `at`. */
  stepAt(what: "written" | "forced" | "replaced" | "removed", at: number): StepName {
    return bothFrom(TODAY_TEXTS, (text, lang) => text[what](this.moment(at, lang)));
  }

  /** "20:57", with its day unless that is today. */
  moment(time: number, lang = this.host.lang): string {
    const isToday = dayOf(time) === dayOf(this.now);
    return isToday ? formatHour(time) : `${dayName(lang, time, this.now)}, ${formatHour(time)}`;
  }
}
