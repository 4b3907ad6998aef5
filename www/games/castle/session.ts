// What the three tabs share, and how it is saved.
import {
  type CastleClass,
  type CastleContender,
  type CastleKind,
  CastleRun,
  type CastleStats,
  castleClasses,
  castleCosts,
  castleRules,
} from "#engine/castle/bingo_book.js";
import type { Host } from "../../kit/host.ts";
import { parseWhole } from "../../kit/numbers.ts";
import { Refusal } from "../../kit/refusal.ts";
import { asChoice, asFlag, asRecord, asWhole } from "../../kit/shape.ts";
import type { Options } from "../../shell/contract.ts";

export const TABS = ["play", "classes", "duel"] as const;
export const MAX_SEED = 2 ** 32 - 1;
const VERSION = 1;

export type Stat = keyof CastleStats;

export interface DuelSetup {
  first: CastleKind;
  second: CastleKind;
  distance: number;
  ambush: boolean;
  meleeOnly: boolean;
  seed: number;
}

export const keysOf = <T extends object>(record: T): (keyof T)[] => Object.keys(record) as (keyof T)[];

/** Short enough to read out to a friend. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

export class CastleSession {
  readonly host: Host;
  readonly rules = castleRules();
  readonly classes = castleClasses();
  tab: (typeof TABS)[number] = "play";
  /** The stats that differ from the sheets. */
  edits: Partial<Record<CastleKind, Partial<CastleStats>>> = {};
  duel: DuelSetup = {
    first: "knight",
    second: "archer",
    distance: 6,
    ambush: false,
    meleeOnly: false,
    seed: 1,
  };
  run: CastleRun;

  constructor(host: Host, saved: unknown, options: Options) {
    this.host = host;
    if (saved === undefined) {
      const seed = options.seed ? parseWhole(options.seed) : undefined;
      this.duel.seed = seed ?? this.duel.seed;
      this.run = new CastleRun({ seed: seed ?? freshSeed() });
    } else {
      this.run = this.#restore(asRecord(saved, "state"));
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

  edit(kind: CastleClass, stat: Stat, value: number): void {
    const stats = { ...this.edits[kind], [stat]: value };
    // The engine refuses a stat past its limits.
    castleCosts({ kind, stats });
    if (value === this.classes[kind].stats[stat]) delete stats[stat];
    this.setEdits({ ...this.edits, [kind]: stats });
  }

  /** A run that has not begun takes the new sheet at once. */
  setEdits(edits: CastleSession["edits"]): void {
    this.edits = edits;
    const { started, hero, seed } = this.run.view();
    if (!started) this.start(hero.kind as CastleClass, seed);
    this.host.changed();
  }

  start(kind: CastleClass, seed: number): void {
    const run = new CastleRun({ class: kind, seed, stats: this.edits[kind] ?? {} });
    this.run.free();
    this.run = run;
    this.host.changed();
  }

  snapshot(purpose: "link" | "file"): unknown {
    const { tab, edits, duel } = this;
    return {
      version: VERSION,
      tab,
      edits,
      duel,
      run: JSON.parse(this.run.save({ log: purpose === "file" })),
    };
  }

  #restore(saved: Record<string, unknown>): CastleRun {
    if (asWhole(saved.version, "version", 1, 999_999) > VERSION) {
      throw new Refusal(
        "Este castelo vem de um Bingo Book mais novo. Recarregue a página para atualizar.",
        "This castle comes from a newer Bingo Book. Reload the page to update.",
      );
    }
    this.tab = asChoice(saved.tab, "tab", TABS);
    for (const [name, stats] of Object.entries(asRecord(saved.edits, "edits"))) {
      const kind = asChoice(name, "edits", keysOf(this.classes));
      const entries = Object.entries(asRecord(stats, "edits"));
      this.edits[kind] = Object.fromEntries(entries.filter(([, value]) => value !== null));
      castleCosts(this.contender(kind));
    }
    const duel = asRecord(saved.duel, "duel");
    const kinds = keysOf(this.rules.sheets);
    this.duel = {
      first: asChoice(duel.first, "duel.first", kinds),
      second: asChoice(duel.second, "duel.second", kinds),
      distance: asWhole(duel.distance, "duel.distance", 1, this.rules.maxDistance),
      ambush: asFlag(duel.ambush, "duel.ambush"),
      meleeOnly: asFlag(duel.meleeOnly, "duel.meleeOnly"),
      seed: asWhole(duel.seed, "duel.seed", 0, MAX_SEED),
    };
    return CastleRun.restore(JSON.stringify(asRecord(saved.run, "run")));
  }
}
