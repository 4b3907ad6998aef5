// The real server's attempts, which tell one Nukenin from the next.
import { attemptAfter, serverMinutes } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import { Diary } from "../diary/diary.ts";
import { DAY } from "../diary/server-clock.ts";

/** An announcement can come this many minutes before its time, on a slow clock. */
const SLOW_CLOCK = 3;

export class Attempts {
  readonly #diary: Diary;

  constructor(host: Host) {
    this.#diary = new Diary(host);
  }

  /** The one behind an announcement that is heard now. */
  latest(): number {
    const { rules } = this.#diary.settings;
    const now = this.timeAt(Date.now()) + SLOW_CLOCK;
    let latest = now - DAY;
    while (attemptAfter(latest, rules) <= now) latest = attemptAfter(latest, rules);
    return latest;
  }

  /** What the server's clock shows at `instant`, in minutes. */
  timeAt(instant: number): number {
    return serverMinutes(instant, this.#diary.settings.zone);
  }

  /** If so, what was ticked at `instant` may have been for another Nukenin. */
  cameSince(instant: number): boolean {
    return attemptAfter(this.timeAt(instant), this.#diary.settings.rules) <= this.timeAt(Date.now());
  }
}
