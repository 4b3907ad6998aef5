// The speed of `simulate` and `odds`, against the same simulation written plainly in JavaScript.
import assert from "node:assert/strict";

/** @typedef {typeof import("#engine/hunt/bingo_book.js")} Engine */
/** @typedef {import("#engine/hunt/bingo_book.js").Rules} Rules */
/** @typedef {import("#engine/hunt/bingo_book.js").Tally} Tally */
/** @typedef {import("#engine/hunt/bingo_book.js").Rank} Rank */
/** @typedef {{ name: string, value: string, target: string, met: boolean }} Row */

const DAYS = 100_000;
const ROUNDS = 15;
const RANKS = /** @type {const} */ (["C", "B", "A", "S"]);
const AT_ONCE = { C: 0, B: 0, A: 0, S: 0 };

/**
 * The default reading as anyone would write it, with the cheapest dice that JavaScript has.
 * @param {number} days
 * @param {Rules} rules
 * @param {Record<Rank, number>} killMinutes
 * @returns {Tally}
 */
function simulatePlainly(days, { schedule, pity, ranks }, killMinutes) {
  const tally = { spawns: { C: 0, B: 0, A: 0, S: 0 }, misses: 0, blocked: 0, byPity: 0 };
  let count = 0;
  let aliveUntil = 0;
  for (let day = 0; day < days; day++) {
    for (let hour = schedule.firstHour; hour <= schedule.lastHour; hour++) {
      const now = day * 1440 + hour * 60 + schedule.minute;
      if (now < aliveUntil) {
        tally.blocked++;
        continue;
      }
      const roll = Math.random() * 100;
      if (roll >= ranks.C.chance) {
        tally.misses++;
      } else if (count >= pity.after || roll < ranks.S.chance) {
        if (count >= pity.after) tally.byPity++;
        count = 0;
        tally.spawns.S++;
        aliveUntil = now + killMinutes.S;
      } else if (roll < ranks.A.chance) {
        count++;
        tally.spawns.A++;
        aliveUntil = now + killMinutes.A;
      } else if (roll < ranks.B.chance) {
        count++;
        tally.spawns.B++;
        aliveUntil = now + killMinutes.B;
      } else {
        count++;
        tally.spawns.C++;
        aliveUntil = now + killMinutes.C;
      }
    }
  }
  return tally;
}

/**
 * Each job's least milliseconds. They take turns, so that a busy machine slows all alike.
 * @template {string} Name
 * @param {Record<Name, () => void>} jobs
 */
export function bestTimes(jobs) {
  const best = /** @type {Record<Name, number>} */ ({});
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of /** @type {Name[]} */ (Object.keys(jobs))) {
      const start = performance.now();
      jobs[name]();
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - start);
    }
  }
  return best;
}

/**
 * @param {Pick<Engine, "defaultRules" | "odds" | "simulate">} engine initialised
 * @returns {Promise<Row[]>}
 */
export async function measure(engine) {
  const rules = engine.defaultRules();
  const { perDay } = engine.odds();
  /** @param {Tally} tally @param {number} days */
  const check = ({ spawns, misses, blocked }, days) => {
    assert.equal(spawns.C + spawns.B + spawns.A + spawns.S + misses + blocked, days * 15);
    for (const rank of RANKS) assert.ok(Math.abs(spawns[rank] / days / perDay[rank] - 1) < 0.02, rank);
  };
  const { plain, short, long, exact } = bestTimes({
    plain: () => check(simulatePlainly(DAYS, rules, AT_ONCE), DAYS),
    short: () => check(engine.simulate({ days: DAYS, seed: 1 }), DAYS),
    long: () => check(engine.simulate({ days: 10 * DAYS, seed: 1 }), 10 * DAYS),
    exact: () => assert.equal(engine.odds().perDay.S.toFixed(6), "0.691888"),
  });
  /** @param {number} time @param {number} other */
  const ratio = (time, other) => `${(time / other).toFixed(1)}×`;
  /** @param {number} time @param {number} other */
  const times = (time, other) => `(${time.toFixed(1)} ms against ${other.toFixed(1)} ms)`;
  return [
    {
      name: "simulate, 100,000 days: speed against plain JavaScript",
      value: `${ratio(plain, short)} ${times(short, plain)}`,
      target: "at least 3×",
      met: plain >= 3 * short,
    },
    {
      name: "odds: speed against 100,000 days of plain JavaScript",
      value: `${ratio(plain, exact)} ${times(exact, plain)}`,
      target: "over 1×",
      met: exact < plain,
    },
    {
      name: "simulate: time for ten times the days",
      value: `${ratio(long, short)} ${times(long, short)}`,
      target: "at most 12×",
      met: long <= 12 * short,
    },
  ];
}
