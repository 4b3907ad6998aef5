// The real server's attempts, which tell one Nukenin from the next.
import { attemptAfter, serverDate, serverMinutes } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import { Diary } from "../diary/diary.ts";
import { DAY, MINUTE } from "../diary/server-clock.ts";

/** An announcement can come this many minutes before its time, on a slow clock. */
const SLOW_CLOCK = 3;

export class Attempts {
  readonly #diary: Diary;
  readonly #lastInstant = new Memo<number>();

  constructor(host: Host) {
    this.#diary = new Diary(host);
  }

  /** The one behind an announcement that is heard now, in server minutes. */
  announced(): number {
    return this.#latestBy(Date.now() + SLOW_CLOCK * MINUTE);
  }

  /** In milliseconds since 1970. */
  instantOf(attempt: number): number {
    return serverDate(attempt, this.#diary.settings.zone).getTime();
  }

  /** If so, what was ticked at `instant` may have been for another Nukenin. */
  cameSince(instant: number): boolean {
    const { rules, zone } = this.#diary.settings;
    const inputs = [Math.floor(Date.now() / MINUTE), rules, zone];
    return instant < this.#lastInstant.get(inputs, () => this.instantOf(this.#latestBy(Date.now())));
  }

  #latestBy(instant: number): number {
    const { rules, zone } = this.#diary.settings;
    const now = serverMinutes(instant, zone);
    let latest = now - DAY;
    while (attemptAfter(latest, rules) <= now) latest = attemptAfter(latest, rules);
    return latest;
  }
}
