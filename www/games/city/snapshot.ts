// What a link, a file or the browser's storage keeps of City battles.
import * as v from "valibot";
import { anyObject, checked, listOf, shortText, whole } from "../../kit/shape.ts";
import { cityResult } from "./engine.ts";
import { NOTES } from "./notes.ts";
import { checkedSums } from "./sums.ts";

export const TABS = ["battle", "setup", "sums", "rules", "result"] as const;
export type Tab = (typeof TABS)[number];

export const POST_SCOPES = ["all", "news", "result"] as const;
export type PostScope = (typeof POST_SCOPES)[number];

/** The optional parts came after the first release. */
const SNAPSHOT = v.object({
  battle: anyObject,
  tab: v.picklist(TABS),
  autoNpcs: v.boolean(),
  sums: v.object({
    attack: whole(0),
    ki: whole(0),
    attackers: whole(0),
    leaderAttack: whole(0),
    defense: whole(0),
    hp: whole(0),
    playerLevel: whole(0),
    enemyLevel: whole(0),
    addLeaderAttack: v.boolean(),
    extraBlow: v.boolean(),
  }),
  quick: v.optional(
    v.object({
      players: listOf(shortText(), 10),
      enemy: shortText(),
      name: v.optional(shortText()),
      count: whole(0),
      expEach: v.optional(whole(0)),
    }),
  ),
  postScope: v.optional(v.picklist(POST_SCOPES)),
  notes: v.optional(NOTES),
  previous: v.optional(v.object({ battle: anyObject, notes: NOTES })),
});

export type CitySnapshot = v.InferOutput<typeof SNAPSHOT>;
export type Quick = NonNullable<CitySnapshot["quick"]>;

/** A battle is checked when the engine restores it. */
export function readSnapshot(saved: unknown): CitySnapshot {
  const snapshot = checked(SNAPSHOT, saved, "city");
  checkedSums(snapshot.sums);
  if (snapshot.quick) cityResult(snapshot.quick);
  return snapshot;
}
