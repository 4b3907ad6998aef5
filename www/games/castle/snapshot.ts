// What a link, a file or the browser's storage keeps of the castle.
import * as v from "valibot";
import {
  type CastleClass,
  type CastleKind,
  type CastleStats,
  castleClasses,
  castleCosts,
  castleRules,
} from "#engine/castle/bingo_book.js";
import { Refusal } from "../../kit/refusal.ts";
import { anyObject, checked, whole } from "../../kit/shape.ts";
import { PAGE_TEXTS } from "./texts/page.ts";

export const TABS = ["play", "classes", "duel"] as const;
export const MAX_SEED = 2 ** 32 - 1;
/** Version 2 adds `previous`. */
export const VERSION = 2;

export interface DuelSetup {
  first: CastleKind;
  second: CastleKind;
  distance: number;
  ambush: boolean;
  meleeOnly: boolean;
  seed: number;
}

/** The stats that differ from the sheets. */
export type Edits = Partial<Record<CastleKind, Partial<CastleStats>>>;

export interface CastleSnapshot {
  version: number;
  tab: (typeof TABS)[number];
  edits: Edits;
  duel: DuelSetup;
  /** The engine's save, which it checks when it restores it. */
  run: object;
  /** The run came in a link, part played, so it sets no personal best. */
  isBorrowed?: boolean | undefined;
  /** The last run that was played and then gave way to another. A link has none. */
  previous?: { run: object; isBorrowed: boolean } | undefined;
}

export function readSnapshot(saved: unknown): CastleSnapshot {
  const { version } = checked(v.object({ version: whole(1) }), saved, "state");
  if (version > VERSION) throw new Refusal(PAGE_TEXTS["pt-BR"].newerCastle, PAGE_TEXTS.en.newerCastle);
  const { sheets, maxDistance } = castleRules();
  const kind = v.picklist(Object.keys(sheets) as CastleKind[]);
  const stats = v.pipe(
    anyObject,
    v.transform((given) => Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))),
  );
  const shape = v.object({
    tab: v.picklist(TABS),
    edits: v.record(v.picklist(Object.keys(castleClasses()) as CastleClass[]), stats),
    duel: v.object({
      first: kind,
      second: kind,
      distance: whole(1, maxDistance),
      ambush: v.boolean(),
      meleeOnly: v.boolean(),
      seed: whole(0, MAX_SEED),
    }),
    run: anyObject,
    isBorrowed: v.optional(v.boolean()),
    previous: v.optional(v.object({ run: anyObject, isBorrowed: v.boolean() })),
  });
  const snapshot: CastleSnapshot = { version, ...checked(shape, saved, "state") };
  // The engine knows the stats and their limits.
  for (const [name, edited] of Object.entries(snapshot.edits))
    castleCosts({ kind: name as CastleKind, stats: edited });
  return snapshot;
}
