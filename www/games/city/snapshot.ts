// What a link, a file or the browser's storage keeps of City battles.
import * as v from "valibot";
import { anyObject, checked, whole } from "../../kit/shape.ts";
import { checkedSums } from "./sums.ts";

export const TABS = ["battle", "setup", "sums", "rules"] as const;
export type Tab = (typeof TABS)[number];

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
});

export type CitySnapshot = v.InferOutput<typeof SNAPSHOT>;

/** The battle itself is checked when the engine restores it. */
export function readSnapshot(saved: unknown): CitySnapshot {
  const snapshot = checked(SNAPSHOT, saved, "city");
  checkedSums(snapshot.sums);
  return snapshot;
}
