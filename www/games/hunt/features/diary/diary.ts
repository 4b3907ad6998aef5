// The player's diary of the real server, and what the engine makes of it.

import {
  attemptAfter,
  type DiaryReport,
  describeRules,
  type RulesFacts,
  readDiary,
  serverMinutes,
} from "#engine/hunt/bingo_book.js";
import type { History, StepName, StepOptions } from "../../../../kit/history.ts";
import type { Host } from "../../../../kit/host.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { PlayerWork } from "../../../../kit/player-data.ts";
import { bringOver } from "./released.ts";
import { type Sightings, union, without } from "./sightings.ts";
import { type Settings, STORED_DIARY, type StoredDiary, USUAL_SETTINGS } from "./stored.ts";
import { DIARY_TEXTS } from "./texts.ts";

/** An announcement can be written down this many minutes before its time, on a slow clock. */
const SLOW_CLOCK = 3;

export type Assumptions = Pick<Settings, "rules" | "killMinutes" | "firstHour" | "endHour">;

export class Diary {
  readonly #data: PlayerWork<StoredDiary>;
  readonly #report = new Memo<DiaryReport>();
  readonly #facts = new Memo<RulesFacts>();

  constructor(host: Host) {
    this.#data = host.playerWork(STORED_DIARY);
    if (!host.embedded) bringOver(host.playerData(STORED_DIARY));
  }

  get history(): History {
    return this.#data.history;
  }

  get stored(): StoredDiary {
    return this.#data.value;
  }

  get sightings(): Sightings {
    return this.stored.sightings;
  }

  get settings(): Settings {
    return { ...USUAL_SETTINGS, ...this.stored.settings };
  }

  get facts(): RulesFacts {
    const { rules } = this.settings;
    return this.#facts.get([rules], () => describeRules(rules));
  }

  /** The server's time at `instant`, or that of a sighting which shows the viewer's clock to be slow. */
  timeAt(instant: number, zone = this.settings.zone): number {
    const now = serverMinutes(instant, zone);
    return Math.max(now, this.sightings.findLast(({ at }) => at <= now + SLOW_CLOCK)?.at ?? 0);
  }

  report(now: number, assumed: Assumptions = this.settings): DiaryReport {
    const { rules, killMinutes, firstHour, endHour } = assumed;
    const { sightings } = this;
    // Nothing changes between two attempts, unless a sighting's time comes.
    const moment = [attemptAfter(now, rules), sightings.findLast(({ at }) => at <= now)];
    return this.#report.get([sightings, rules, killMinutes, firstHour, endHour, ...moment], () =>
      readDiary({ sightings, now, rules, killMinutes, hours: { from: firstHour, until: endHour } }),
    );
  }

  /** One step, which removes and adds sightings. */
  change(
    name: StepName,
    { added = [], removed = [] }: { added?: Sightings; removed?: Sightings },
    options?: StepOptions,
  ): void {
    const change = (diary: StoredDiary): Partial<StoredDiary> => {
      const sightings = union(without(diary.sightings, removed), added);
      // The engine refuses a diary past its limits, before it is stored.
      readDiary({ sightings, now: 0 });
      return { sightings };
    };
    this.edit(name, change, options);
  }

  configure(
    change: Partial<Settings>,
    name = bothFrom(DIARY_TEXTS, (text) => text.configured),
    options?: StepOptions,
  ): void {
    this.edit(name, ({ settings }) => ({ settings: { ...settings, ...change } }), options);
  }

  edit(name: StepName, change: (diary: StoredDiary) => Partial<StoredDiary>, options?: StepOptions): void {
    this.#data.change(name, (diary) => ({ ...diary, ...change(diary) }), options);
  }
}
