// The player's best run with each class.
import * as v from "valibot";
import type { CastleClass } from "#engine/castle/bingo_book.js";
import type { DataKind } from "../../kit/player-data.ts";
import { checked, whole } from "../../kit/shape.ts";

const BEST = v.object({ relics: whole(0, 3), turns: whole(0), kills: whole(0), seed: whole(0) });
const CLASSES = ["knight", "wizard", "archer", "assassin"] as const satisfies CastleClass[];

export type Best = v.InferOutput<typeof BEST>;
export type Bests = Partial<Record<CastleClass, Best>>;

export const isWin = ({ relics }: Best): boolean => relics === 3;

/** Above 0 if `a` is better: more relics, then the quicker win or the defeat with more kills. */
export const compare = (a: Best, b: Best): number =>
  a.relics - b.relics || (isWin(a) ? b.turns - a.turns : a.kills - b.kills);

function merge(mine: Bests, theirs: Bests): Bests {
  const merged = { ...mine };
  for (const kind of CLASSES) {
    const [own, other] = [mine[kind], theirs[kind]];
    if (other && (!own || compare(other, own) > 0)) merged[kind] = other;
  }
  return merged;
}

export const BESTS: DataKind<Bests> = {
  name: "castle-bests",
  version: 1,
  empty: () => ({}),
  read: (stored) => checked(v.record(v.picklist(CLASSES), BEST), stored, "bests"),
  merge,
};
