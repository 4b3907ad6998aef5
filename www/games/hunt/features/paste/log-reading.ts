// What a log would add to the diary, under the player's choices in its preview.
import {
  type ChatEvent,
  type Pin,
  type Placed,
  placeChat,
  type Sighting,
  serverMinutes,
  type Win,
} from "#engine/hunt/bingo_book.js";
import { Memo } from "../../../../kit/memo.ts";
import type { Diary } from "../diary/diary.ts";
import { DAY, MINUTE, viewerMinutes } from "../diary/server-clock.ts";
import { isOfAttempt } from "../diary/sightings.ts";

export interface LogLine extends Placed {
  key: string;
  /** Its announcement. A silence has none. */
  said: ChatEvent | undefined;
  isOn: boolean;
}

interface Choices {
  daysBack: number;
  isViewersClock: boolean;
  /** Whether the attempts with no announcement are written down too. */
  silences: { blocked: boolean; miss: boolean };
  /** Unstamped lines that were moved. Those above them follow. */
  pins: Pin[];
  /** By each line's key: the time that a stamped line was moved to, and ticks. */
  moves: Record<string, number>;
  ticks: Record<string, boolean>;
}

export function entriesOf(lines: LogLine[]): { sightings: Sighting[]; wins: Win[] } {
  const winOf = ({ said, sighting: { at } }: LogLine): Win[] =>
    said?.kind === "defeat" ? [{ at, rank: said.rank, winner: said.winner }] : [];
  return { sightings: lines.map(({ sighting }) => sighting), wins: lines.flatMap(winOf) };
}

export class LogReading {
  readonly diary: Diary;
  readonly text: string;
  readonly events: ChatEvent[];
  /** Held still, so that the lines do not move as the clock does. */
  readonly now: number;
  /** The minutes to add to the viewer's clock to get the server's. */
  readonly viewerLag: number;
  choices: Choices = {
    daysBack: 0,
    isViewersClock: false,
    silences: { blocked: true, miss: false },
    pins: [],
    moves: {},
    ticks: {},
  };
  readonly #utcOffset: number;
  readonly #placed = new Memo<Placed[]>();
  readonly #lines = new Memo<LogLine[]>();
  #isUndated: boolean | undefined;

  constructor(diary: Diary, text: string, events: ChatEvent[]) {
    const instant = Date.now();
    const onServer = serverMinutes(instant, diary.settings.zone);
    this.diary = diary;
    this.text = text;
    this.events = events;
    this.now = diary.timeAt(instant);
    this.viewerLag = onServer - viewerMinutes(instant);
    this.#utcOffset = onServer - Math.floor(instant / MINUTE);
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
  }

  /** Whether the log leaves its days to be told, so that it can be moved as a whole. */
  get isUndated(): boolean {
    const told = (daysBack: number): string =>
      this.#place(daysBack, 0, [])
        .flatMap(({ basis, sighting, doubt }) =>
          basis === "silence" ? [] : [sighting.at + daysBack * DAY, doubt],
        )
        .join();
    this.#isUndated ??= told(0) === told(1);
    return this.#isUndated;
  }

  /** The announcements, and between them the silences that still hold. */
  get lines(): LogLine[] {
    const { daysBack, isViewersClock, pins, moves, ticks } = this.choices;
    const { sightings } = this.diary;
    const placed = this.#placed.get([daysBack, isViewersClock, pins, sightings], () =>
      this.#place(daysBack, isViewersClock ? this.viewerLag : 0, pins),
    );
    return this.#lines.get([placed, moves, ticks], () => {
      const reported = new Set(sightings.filter(isOfAttempt).map(({ at }) => at));
      const lines: LogLine[] = [];
      let [silences, holds] = [[] as LogLine[], true];
      for (const each of placed) {
        const key = String(each.event ?? `at-${each.sighting.at}`);
        const line = { ...each, key, said: this.events[each.event ?? -1], isOn: ticks[key] ?? !each.doubt };
        // A silence is only a guess, so it never argues with what somebody saw.
        if (!line.said && !reported.has(each.sighting.at)) silences.push(line);
        if (!line.said) continue;
        const at = moves[key];
        const isAsRead = line.isOn && at === undefined;
        lines.push(...(holds && isAsRead ? silences : []), at === undefined ? line : this.#moved(line, at));
        [silences, holds] = [[], isAsRead];
      }
      return lines;
    });
  }

  #moved(line: LogLine, at: number): LogLine {
    const { sighting } = line;
    const staysForced = sighting.kind === "spawn" && sighting.forced && (at - sighting.at) % DAY === 0;
    const isOfSchedule = sighting.kind === "spawn" && sighting.map && !staysForced;
    return {
      ...line,
      sighting: isOfSchedule ? { at, kind: "spawn", map: sighting.map as string } : { ...sighting, at },
    };
  }

  #place(daysBack: number, shift: number, pins: Pin[]): Placed[] {
    const { sightings, settings } = this.diary;
    const now = this.now - daysBack * DAY;
    return placeChat(this.text, {
      now,
      shift,
      pins,
      sightings,
      utcOffset: this.#utcOffset,
      rules: settings.rules,
    });
  }
}
