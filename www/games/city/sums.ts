// The calculator's inputs, and the engine's answers to them.
import { asFlag, asRecord, asWhole } from "../../kit/shape.ts";
import { blowsToKill, type CityStrike, cityExample, cityStrike } from "./engine.ts";

const NUMBERS = [
  "attack",
  "ki",
  "attackers",
  "leaderAttack",
  "defense",
  "hp",
  "playerLevel",
  "enemyLevel",
] as const;

export type SumsNumber = (typeof NUMBERS)[number];
export type Sums = Record<SumsNumber, number> & { addLeaderAttack: boolean; extraBlow: boolean };

/** The forum gives the 543 and not how it is reached: three attackers and this ATK are our guess. */
export const FORUM_EXAMPLE: Partial<Sums> = {
  attack: 12,
  ki: 7,
  attackers: 3,
  leaderAttack: 507,
  addLeaderAttack: true,
  defense: 50,
  hp: 100,
};

export function firstSums(): Sums {
  const strike = { attack: 12, ki: 7, attackers: 2, leaderAttack: 50, defense: 30, hp: 200 };
  return { ...strike, playerLevel: 4, enemyLevel: 10, ...cityExample().rules };
}

export function strikeOf({ attack, ki, attackers, defense, hp, ...sums }: Sums): CityStrike {
  const leaderAttack = sums.addLeaderAttack ? sums.leaderAttack : undefined;
  return cityStrike({ attack, ki, attackers, leaderAttack, defense, hp });
}

export const blowsOf = ({ playerLevel, enemyLevel, extraBlow }: Sums): number =>
  blowsToKill({ playerLevel, enemyLevel, extraBlow });

/** Throws what the engine refuses. */
export function checkedSums(sums: Sums): Sums {
  strikeOf({ ...sums, addLeaderAttack: true });
  blowsOf(sums);
  return sums;
}

export function readSums(saved: unknown): Sums {
  const fields = asRecord(saved, "sums");
  const sums = firstSums();
  for (const key of NUMBERS) sums[key] = asWhole(fields[key], key, 0, Number.MAX_SAFE_INTEGER);
  for (const key of ["addLeaderAttack", "extraBlow"] as const) sums[key] = asFlag(fields[key], key);
  return checkedSums(sums);
}
