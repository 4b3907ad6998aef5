// The calculator's inputs, and the engine's answers to them.
import { blowsToKill, type CityStrike, cityExample, cityStrike } from "./engine.ts";

export type SumsNumber =
  "attack" | "ki" | "attackers" | "leaderAttack" | "defense" | "hp" | "playerLevel" | "enemyLevel";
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
