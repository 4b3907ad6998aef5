import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, * as engine from "../../build/site/pkg/index.js";

await init();
const { attemptAfter, compareReadings, forecastS, Hunt, odds, oddsLimits } = engine;
const { planEarnings, rankOnMap, simulate, Simulation, weighReadings } = engine;

const _read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const near = (got, expected, tolerance) =>
  assert.ok(Math.abs(got - expected) <= tolerance, `${got} is not within ${tolerance} of ${expected}`);
const READINGS = ["thresholds", "sequential", "independent", "weights"];

test("odds has the public shape and the worked figures", () => {
  const { perAttempt, perDay, pityShare, attemptsToS, ...rest } = odds();
  assert.deepEqual(rest, {});
  assert.deepEqual(perAttempt, { C: 0.6, B: 0.2, A: 0.07, S: 0.03, none: 0.1 });
  assert.deepEqual(Object.keys(perDay), ["C", "B", "A", "S", "certificates", "zeny"]);
  near(perDay.zeny, 2_299_544.88, 0.005);
  near(pityShare, 0.361662, 5e-7);
  near(attemptsToS[30], 0.624361331, 5e-10);
  near(odds({ killMinutes: 61 }).perDay.S, 0.378019, 5e-7);
  near(odds({ pity: 30 }).attemptsToS[0], 0.9, 1e-15);
  assert.deepEqual(odds({ killMinutes: { S: 90 } }), odds({ killMinutes: { C: 0, B: 0, A: 0, S: 90 } }));
});

test("simulate counts what a stepped Hunt does, under every reading", () => {
  const killMinutes = { B: 61, S: 900 };
  for (const [seed, draw] of READINGS.entries()) {
    const hunt = new Hunt({ seed, start: 0, rules: { draw } });
    const events = hunt.advance(100 * 1440, { autoDefeat: { killer: "Ana", killMinutes } });
    const count = (key, value) =>
      events.filter((event) => event.kind !== "defeat" && event[key] === value).length;
    assert.deepEqual(simulate({ days: 100, seed, killMinutes, rules: { draw } }), {
      spawns: Object.fromEntries([..."CBAS"].map((rank) => [rank, count("rank", rank)])),
      misses: count("kind", "miss"),
      blocked: count("kind", "blocked"),
      byPity: count("byPity", true),
    });
  }
});

test("a Simulation in steps ends where simulate does", () => {
  const simulation = new Simulation({ days: 5003, killMinutes: 61 });
  assert.deepEqual([simulation.report().days, simulation.report().estimates], [0, []]);
  while (simulation.step());
  assert.equal(simulation.step(), false);
  const { seed, days, tally, estimates } = simulation.report();
  assert.equal(days, 5003);
  assert.deepEqual(tally, simulate({ days, seed, killMinutes: 61 }));
  near(estimates.find(({ measure }) => measure === "S").exact, 0.378019, 5e-7);
});

test("the further functions answer in plain data", () => {
  near(rankOnMap("gef_fild00").B, 40 / 61, 1e-14);
  assert.deepEqual(rankOnMap("prontera"), { C: 0, B: 0, A: 0, S: 0 });
  assert.equal(attemptAfter(1437), 1440 + 597);
  assert.equal(attemptAfter(1437, { schedule: { lastHour: 0 } }), 1440 + 57);
  assert.deepEqual(
    compareReadings().map(({ draw }) => draw),
    READINGS,
  );
  assert.deepEqual(forecastS({ now: 540 }).milestones[0], {
    level: 0.5,
    attempts: 23,
    at: 1440 + 16 * 60 + 57,
  });
  near(forecastS({ now: 660, lastS: 597 }).counts[1], 87 / 97, 1e-14);
  assert.equal(planEarnings({ targetCertificates: 1000 }).certificates.daysToTarget, 4);
  assert.equal("daysToTarget" in planEarnings({ ranks: [], targetZeny: 1 }).zeny, false);
  assert.equal(weighReadings({ spawns: { C: 100 } }).best, "sequential");
  assert.deepEqual(oddsLimits(), { days: 10_000_000, sightings: 1_000_000 });
});

test("bad input throws with a code and a path", () => {
  for (const [call, code, path] of [
    [() => odds({ pity: 31 }), "out-of-range", "pity"],
    [() => odds({ pity: 1.5 }), "wrong-type", "pity"],
    [() => odds({ pitty: 1 }), "unknown-key", "pitty"],
    [() => odds({ killMinutes: 43_201 }), "out-of-range", "killMinutes"],
    [() => odds({ killMinutes: { D: 1 } }), "unknown-key", "killMinutes.D"],
    [() => odds({ rules: { pity: { after: 1001 } } }), "out-of-range", "rules.pity.after"],
    [() => simulate(), "missing", "days"],
    [() => simulate({ days: 10_000_001 }), "out-of-range", "days"],
    [() => new Simulation({ days: 1, seed: -1 }), "out-of-range", "seed"],
    [() => rankOnMap(7), "wrong-type", "map"],
    [() => attemptAfter(Number.NaN), "wrong-type", "now"],
    [() => forecastS({ now: 9, pity: 0, lastS: 1 }), "pity-and-last-s", "lastS"],
    [() => forecastS({ now: 9, lastS: 10 }), "last-s-ahead", "lastS"],
    [() => forecastS({ now: 1e6, lastS: 0 }), "last-s-too-old", "lastS"],
    [() => forecastS({ now: 1e5, lastS: 0 }), "s-overdue", "lastS"],
    [() => planEarnings({ partySize: 2, place: 3 }), "out-of-range", "place"],
    [() => planEarnings({ ranks: ["X"] }), "unknown-choice", "ranks[0]"],
    [() => weighReadings({ spawns: {}, misses: 1e6 + 1 }), "out-of-range", "misses"],
  ]) {
    assert.throws(call, { name: "BingoBookError", code, path }, String(call));
  }
  assert.throws(
    () => odds({ pity: "1", killMinutes: -1, rules: { draw: "x" } }),
    ({ problems }) => problems.length === 3,
  );
});

test("random wrong values end in a finite result or a clear error", () => {
  let state = 4;
  const pick = (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
  const loop = {};
  loop.loop = loop;
  const numbers = [
    0,
    -0,
    1,
    12,
    30,
    61,
    100,
    1440,
    43_200,
    2e9,
    2 ** 32 - 1,
    2 ** 32,
    -1,
    0.5,
    5e-324,
    1e308,
    Number.NaN,
    Infinity,
  ];
  const wrong = [
    undefined,
    null,
    true,
    "",
    "S",
    "x".repeat(2e6),
    1n,
    Symbol(),
    () => 1,
    [],
    [[]],
    ["S", 3],
    {},
    loop,
    new Map(),
  ];
  const shaped = () =>
    pick([
      { S: pick(numbers) },
      [pick(numbers)],
      { pity: { after: pick(numbers) } },
      { ranks: { S: { chance: pick(numbers) } } },
    ]);
  const value = () => pick([() => pick(numbers), () => pick(numbers), () => pick(wrong), shaped])();
  const setting = { killMinutes: 61, rules: {} };
  const queries = [
    [odds, { ...setting, pity: 3 }],
    [simulate, { ...setting, days: 10, seed: 1 }],
    [(run) => new Simulation(run).report(), { ...setting, days: 10, seed: 1 }],
    [compareReadings, setting],
    [forecastS, { ...setting, now: 1440, lastS: 0 }],
    [
      planEarnings,
      { ...setting, partySize: 12, place: 1, ranks: ["S"], hours: [9], winPercent: 1, targetZeny: 1 },
    ],
    [weighReadings, { spawns: { C: 1 }, misses: 1, rules: {} }],
    [(given) => rankOnMap(given?.map, given?.rules), { map: "pay_gld", rules: {} }],
    [(given) => attemptAfter(given?.now, given?.rules), { now: 0, rules: {} }],
  ];
  let answered = 0;
  for (let round = 0; round < 3000; round++) {
    const [call, sound] = pick(queries);
    const query = round % 10 ? { ...sound, [pick(Object.keys(sound))]: value() } : value();
    let result;
    try {
      result = call(query);
    } catch (error) {
      assert.equal(error.name, "BingoBookError", error.stack);
      continue;
    }
    // NaN and the infinities would arrive as null.
    assert.doesNotMatch(JSON.stringify(result), /null/);
    answered++;
  }
  assert.ok(answered > 300);
});
