// The player's diary of the real server, and what the engine makes of it.

import {
  attemptAfter,
  type Diary as Book,
  type Conflict,
  type DiaryReport,
  type DiaryTotals,
  describeRules,
  diaryTotals,
  editDiary,
  type GivenEntries,
  huntLimits,
  mergeDiaries,
  type Rank,
  type RulesFacts,
  readDiary,
  type Sighting,
  serverMinutes,
  type Win,
} from "#engine/hunt/bingo_book.js";
import type { History, StepName, StepOptions } from "../../../../kit/history.ts";
import type { Host } from "../../../../kit/host.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { PlayerWork } from "../../../../kit/player-data.ts";
import { Refusal } from "../../../../kit/refusal.ts";
import { randomId } from "../../../../shell/work/revisions.ts";
import { RANKS } from "../../model/state.ts";
import { bringOver } from "./released.ts";
import { DAY, EARLIEST, isCredible, LATEST, MINUTE } from "./server-clock.ts";
import { between, countOf, type Sightings } from "./sightings.ts";
import { type Settings, STORED_DIARY, type StoredDiary, USUAL_SETTINGS } from "./stored.ts";
import { DIARY_TEXTS } from "./texts.ts";

/** An announcement can be written down this many minutes before its time, on a slow clock. */
export const SLOW_CLOCK = 3;

/** How far back a kill marked as ours makes its winner's name ours. */
const OUR_NAME_DAYS = 60;

export interface DiaryChange {
  added?: Sightings;
  removed?: Sightings;
  wins?: readonly Win[];
  removedWins?: readonly Win[];
}

/** An announcement can be quoted with anything in it. */
const hasFitName = ({ winner }: Win): boolean =>
  winner === undefined || RegExp(`^\\P{Cc}{1,${huntLimits().nameLength}}$`, "u").test(winner.trim());

function wrongClock(): Refusal {
  const said = bothFrom(DIARY_TEXTS, (text, lang) => text.wrongClock(new Date().toLocaleDateString(lang)));
  return new Refusal(said["pt-BR"], said.en);
}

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

  get book(): Book {
    return this.stored.book;
  }

  get sightings(): Sightings {
    return this.book.sightings;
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
    const [least, most] = [(EARLIEST + 2 * DAY) * MINUTE, (LATEST - 2 * DAY) * MINUTE];
    const now = serverMinutes(Math.min(Math.max(instant, least), most), zone);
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

  ranksOn(map: string): Rank[] {
    return RANKS.filter((rank) => this.facts.rules.ranks[rank].maps.includes(map));
  }

  /** The ranks that a sighting leaves possible; none if it does not narrow them. */
  ranksOf(sighting: Sighting): Rank[] {
    if (sighting.kind !== "spawn") return [];
    return sighting.rank ? [sighting.rank] : this.ranksOn(sighting.map ?? "");
  }

  /** The kills from one minute to another, and what they add up to. */
  totals(from: number, until: number): DiaryTotals {
    const recent = between(this.book, from - OUR_NAME_DAYS * DAY, until + DAY);
    return diaryTotals(recent, { from, until, rules: this.settings.rules });
  }

  has(entries: GivenEntries): boolean {
    const { sightings, wins } = this.book;
    return (
      countOf(
        mergeDiaries({ sightings, wins }, { ...entries, wins: entries.wins?.filter(hasFitName) ?? [] }).added,
      ) === 0
    );
  }

  /** The conflicts that `incoming` would bring, or join. */
  conflictsWith(incoming: Sightings, now: number): Conflict[] {
    const { diary, added } = mergeDiaries({ sightings: this.sightings }, { sightings: incoming });
    const { rules, killMinutes } = this.settings;
    const old = new Set(this.report(now).conflicts.map(({ at }) => at));
    const touched = new Set(added.sightings.map(({ at }) => at));
    const latest = Math.max(now, added.sightings.at(-1)?.at ?? 0);
    const { conflicts } = readDiary({ sightings: diary.sightings, now: latest, rules, killMinutes });
    return conflicts.filter(({ at }) => touched.has(at) || !old.has(at));
  }

  /** One step, which removes and adds. The diary remembers what was removed. */
  change(name: StepName, change: DiaryChange, options?: StepOptions): void {
    const { added = [], removed = [], wins = [], removedWins = [] } = change;
    if (added.length > 0 && !isCredible(Date.now())) throw wrongClock();
    const edit = {
      added: { sightings: added, wins: wins.filter(hasFitName) },
      removed: { sightings: removed, wins: removedWins },
    };
    this.edit(name, ({ book }) => ({ book: editDiary(book, edit) }), options);
  }

  /** Moves all entries to the bin. They don't count as removed, so a saved file can bring them back. */
  clear(): void {
    const toBin = ({ book: { removed, ...entries }, bin }: StoredDiary): Partial<StoredDiary> => ({
      book: editDiary({ removed }, {}),
      bin: [{ id: randomId(), deleted: Date.now(), entries }, ...bin],
    });
    this.edit(
      bothFrom(DIARY_TEXTS, (text) => text.cleared),
      toBin,
      { offer: true },
    );
  }

  configure(
    change: Partial<Settings>,
    name = bothFrom(DIARY_TEXTS, (text) => text.configured),
    options?: StepOptions,
  ): void {
    this.edit(name, ({ settings }) => ({ settings: { ...settings, ...change } }), options);
  }

  edit(name: StepName, change: (diary: StoredDiary) => Partial<StoredDiary>, options?: StepOptions): void {
    this.#data.change(name, (diary) => ({ ...diary, skipped: undefined, ...change(diary) }), options);
  }
}
