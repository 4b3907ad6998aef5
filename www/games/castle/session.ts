// What the three tabs share.

import {
  type CastleAction,
  type CastleClass,
  type CastleContender,
  type CastleEvent,
  type CastleKind,
  CastleRun,
  type CastleStats,
  castleClasses,
  castleCosts,
  castleRules,
} from "#engine/castle/bingo_book.js";
import { DoubleTapGuard } from "../../kit/double-tap.ts";
import { History, type StepName } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import { bothFrom } from "../../kit/language.ts";
import { parseWhole } from "../../kit/numbers.ts";
import type { PlayerData } from "../../kit/player-data.ts";
import type { Options } from "../../shell/contract.ts";
import { BESTS, type Bests } from "./bests.ts";
import { type CastleSnapshot, type DuelSetup, type Edits, readSnapshot, VERSION } from "./snapshot.ts";
import { PAGE_TEXTS } from "./texts/page.ts";

export type Stat = keyof CastleStats;

interface SavedRun {
  save: string;
  isBorrowed: boolean;
}

/** What undo steps through. */
interface Moment extends SavedRun {
  edits: Edits;
  duel: DuelSetup;
  previous: SavedRun | undefined;
}

const stepName = (
  step: "statsEdited" | "wasReset" | "duelEdited" | "runChosen" | "abandoned" | "previousIsBack",
): StepName => bothFrom(PAGE_TEXTS, (text) => text[step]);

/** A finger that was fighting must rest this long before it can leave the ending. */
const ENDING_MS = 1200;

export const keysOf = <T extends object>(record: T): (keyof T)[] => Object.keys(record) as (keyof T)[];

/** Short enough to read out to a friend. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

export class CastleSession {
  readonly host: Host;
  readonly rules = castleRules();
  readonly classes = castleClasses();
  readonly history: History<Moment>;
  readonly bests: PlayerData<Bests>;
  readonly taps: DoubleTapGuard;
  tab: CastleSnapshot["tab"] = "play";
  edits: Edits = {};
  /** From this distance the two are about even, so that an edit shows. */
  duel: DuelSetup = {
    first: "knight",
    second: "archer",
    distance: 5,
    ambush: false,
    meleeOnly: false,
    seed: 1,
  };
  run: CastleRun;
  isBorrowed = false;
  /** The last run that was played and then gave way to another. */
  previous: SavedRun | undefined;
  #lastEdit: { kind: CastleKind; stat: Stat } | undefined;

  constructor(host: Host, saved: unknown, options: Options) {
    this.host = host;
    this.bests = host.playerData(BESTS);
    this.taps = new DoubleTapGuard(host);
    this.history = new History(host, {
      capture: () => ({ ...this.#saved(), edits: this.edits, duel: this.duel, previous: this.previous }),
      restore: (moment) => this.#restore(moment),
    });
    if (saved === undefined) {
      const seed = options.seed ? parseWhole(options.seed) : undefined;
      this.duel.seed = seed ?? this.duel.seed;
      this.run = new CastleRun({ seed: seed ?? freshSeed() });
    } else {
      const { tab, edits, duel, run, isBorrowed, previous } = readSnapshot(saved);
      this.tab = tab;
      this.edits = edits;
      this.duel = duel;
      this.previous = previous && { save: JSON.stringify(previous.run), isBorrowed: previous.isBorrowed };
      this.run = CastleRun.restore(JSON.stringify(run));
      // Only a link leaves out the log.
      this.isBorrowed = isBorrowed ?? (this.run.log().length === 0 && this.run.view().kills > 0);
    }
  }

  contender(kind: CastleKind): CastleContender {
    return { kind, stats: this.edits[kind] ?? {} };
  }

  stats(kind: CastleKind): CastleStats {
    return { ...this.rules.sheets[kind].stats, ...this.edits[kind] };
  }

  isEdited(kind: CastleKind): boolean {
    return keysOf(this.edits[kind] ?? {}).length > 0;
  }

  /** The edited stats, and the last one typed even if that brought it back to the sheet's. */
  touchedStats(kind: CastleKind): Stat[] {
    const last = this.#lastEdit?.kind === kind ? [this.#lastEdit.stat] : [];
    return [...new Set([...keysOf(this.edits[kind] ?? {}), ...last])];
  }

  edit(kind: CastleClass, stat: Stat, value: number): void {
    const stats = { ...this.edits[kind], [stat]: value };
    // The engine refuses a stat past its limits.
    castleCosts({ kind, stats });
    this.#lastEdit = { kind, stat };
    if (value === this.classes[kind].stats[stat]) delete stats[stat];
    this.history.make(stepName("statsEdited"), () => this.#setEdits({ ...this.edits, [kind]: stats }));
  }

  resetStats(): void {
    this.#lastEdit = undefined;
    this.history.make(stepName("wasReset"), () => this.#setEdits({}), { offer: true });
  }

  setDuel(change: Partial<DuelSetup>): void {
    this.history.make(stepName("duelEdited"), () => {
      this.duel = { ...this.duel, ...change };
    });
  }

  showTab(tab: CastleSnapshot["tab"]): void {
    this.tab = tab;
    this.host.update();
  }

  start(kind: CastleClass, seed: number): void {
    const { started, status } = this.run.view();
    const begin = (): void => {
      if (started) this.previous = this.#saved();
      this.#replaceRun(kind, seed);
    };
    const name = stepName(started && status === "playing" ? "abandoned" : "runChosen");
    this.history.make(name, begin, { offer: started });
  }

  /** Swaps, so that neither run is lost. */
  bringBackPrevious(): void {
    const { previous } = this;
    if (!previous) return;
    this.history.make(stepName("previousIsBack"), () => {
      const run = CastleRun.restore(previous.save);
      this.previous = this.run.view().started ? this.#saved() : undefined;
      this.#setRun(run, previous.isBorrowed);
    });
  }

  /** A move is never taken back, nor is anything from under it: that would be no game. */
  act(action: CastleAction): CastleEvent[] {
    const events = this.run.act(action);
    this.history.close();
    if (events.some(({ kind, id }) => kind === "won" || (kind === "died" && id === 0))) {
      this.#recordBest();
      this.taps.pauseUntilRested(ENDING_MS);
    }
    return events;
  }

  snapshot(purpose: "link" | "file"): CastleSnapshot {
    const { tab, edits, duel } = this;
    const previous = purpose === "file" ? this.previous : undefined;
    return {
      // What needs nothing newer still opens on a copy of the page that is older.
      version: previous ? VERSION : 1,
      tab,
      edits,
      duel,
      run: JSON.parse(this.run.save({ log: purpose === "file" })),
      isBorrowed: purpose === "file" ? this.isBorrowed : undefined,
      previous: previous && { run: JSON.parse(previous.save), isBorrowed: previous.isBorrowed },
    };
  }

  #saved(): SavedRun {
    return { save: this.run.save(), isBorrowed: this.isBorrowed };
  }

  #recordBest(): void {
    if (this.run.edited || this.isBorrowed) return;
    const { hero, relics, turn, kills, seed } = this.run.view();
    if (relics.length === 0 && kills === 0) return;
    const run = { [hero.kind]: { relics: relics.length, turns: turn, kills, seed } };
    this.bests.update((bests) => BESTS.merge(bests, run));
  }

  #setEdits(edits: Edits): void {
    this.edits = edits;
    // A run that has not begun takes the new sheet at once.
    const { started, hero, seed } = this.run.view();
    if (!started) this.#replaceRun(hero.kind as CastleClass, seed);
  }

  #restore({ edits, duel, save, isBorrowed, previous }: Moment): void {
    this.previous = previous;
    this.edits = edits;
    this.duel = duel;
    this.isBorrowed = isBorrowed;
    if (save !== this.run.save()) this.#setRun(CastleRun.restore(save), isBorrowed);
  }

  #replaceRun(kind: CastleClass, seed: number): void {
    this.#setRun(new CastleRun({ class: kind, seed, stats: this.edits[kind] ?? {} }), false);
  }

  #setRun(run: CastleRun, isBorrowed: boolean): void {
    this.run.free();
    this.run = run;
    this.isBorrowed = isBorrowed;
  }
}
