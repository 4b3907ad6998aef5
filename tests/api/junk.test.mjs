// Seeded junk for every export, and valid calls with one part replaced by junk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, * as engine from "../../build/site/pkg/index.js";
import { cacheOf, grfOf } from "../support/map-files.mjs";

await init();

let state = 2013;
const below = (sides) => {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * sides);
};
const pick = (list) => list[below(list.length)];

const loop = [];
loop.push(loop);
const revoked = Proxy.revocable([], {});
revoked.revoke();
const detached = new Uint8Array(8);
structuredClone(detached.buffer, { transfer: [detached.buffer] });
const JUNK = [
  ...[
    undefined,
    null,
    true,
    0,
    -0,
    1,
    -1,
    0.5,
    23,
    255,
    2047,
    65_535,
    65_536,
    2 ** 31 - 1,
    2 ** 31,
    2 ** 32 - 1,
    2 ** 53,
    -1e308,
    5e-324,
    Number.NaN,
    1 / 0,
    7n,
  ],
  ...[
    "",
    " ",
    "S",
    "pay_gld",
    "{}",
    "\0",
    "\ud800",
    "ã".repeat(30),
    "{got}",
    "x".repeat(2_000_000),
    Symbol("s"),
    () => {},
  ],
  ...[
    [],
    [[]],
    {},
    { length: 1e9 },
    new Array(1e9),
    Array(30_000).fill(0),
    loop,
    revoked.proxy,
    Object.create(null),
    Object.create(engine.Atlas.prototype),
    JSON.parse('{"__proto__": 1}'),
  ],
  ...[
    new Map(),
    new Date(0),
    /x/,
    new Error("e"),
    Promise.resolve(),
    new ArrayBuffer(4),
    new DataView(new ArrayBuffer(4)),
    new Float64Array(4),
    new Uint8Array(9),
    detached,
  ],
  Object.defineProperty({}, "rules", { enumerable: true, get: () => assert.fail() }),
];

function spoil(value) {
  if (!(value?.constructor === Object || Array.isArray(value)) || below(6) === 0) return pick(JUNK);
  const key = pick(Object.keys(value));
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoil(value[key]) });
}

const rules = engine.defaultRules();
const death = { map: "pay_gld", x: 150, y: 150 };
const party = { name: "G", members: [{ name: "Ana", ...death, online: true }] };
const kill = { rank: "S", death, killer: "Ana", party, rules };
const formation = { party, anchor: death };
const lineup = { centre: death, spots: [{ x: 140, y: 158, example: { x: 140, y: 158 } }, death] };
const killMinutes = { C: 1, B: 2, A: 70, S: 200 };
const run = { days: 3, seed: 1, killMinutes, rules };
const [cell, narrow] = [{ x: 3, y: 0 }, { spawn: { x: 5, y: 5, spread: 20 } }];
const chat = "Um Nukenin foi invocado no mapa pay_gld!\n[10:10] Ana derrotou o Nukenin Rank S!";
const sightings = [
  { at: 597, kind: "spawn", rank: "S", map: "pay_gld", forced: false },
  { at: 610, kind: "defeat", rank: "S" },
  { at: 620, kind: "count", pity: 0 },
];
const diaryFile = readFileSync(new URL("../fixtures/diary-v2.json", import.meta.url), "utf8");
const { diary } = engine.parseDiary(diaryFile);
/** Arguments that work, where spoiling them reaches deeper than plain junk does. */
const VALID = {
  splitReward: [kill],
  explainSplit: [kill],
  describeRules: [rules],
  odds: [{ pity: 3, killMinutes, rules }],
  forecastS: [{ now: 700, sightings, killMinutes, rules }],
  readDiary: [{ now: 700, sightings, hours: { from: 19, until: 0 }, killMinutes, rules }],
  placeChat: [chat, { now: 700, shift: -180, pins: [{ event: 0, at: 597 }], sightings, rules }],
  parseDiary: [diaryFile],
  writeDiary: [diary],
  editDiary: [diary, { added: diary.removed, removed: { wins: diary.wins } }],
  mergeDiaries: [diary, diary],
  diaryTotals: [diary, { from: 0, until: 30_000_000, rules }],
  compareParties: [{ partySize: 3, winPercent: { S: 10 }, rules }],
  serverMinutes: [0, "Asia/Tokyo"],
  serverDate: [0, "Asia/Tokyo"],
  simulate: [run],
  Simulation: [run],
  compareRules: [{ before: rules, killMinutes, rules }],
  solveRules: [{ goal: { quantity: "S", bound: "at-most", perDay: 5 }, killMinutes, rules }],
  audit: [rules],
  rankOnMap: ["pay_gld", rules],
  teamAttack: [{ attack: 12, ki: 7, attackers: 2 }],
  cityDamage: [{ attack: 543, defense: 50, hp: 100 }],
  blowsToKill: [{ playerLevel: 4, enemyLevel: 10 }],
  cityReward: [{ enemy: "Krillin", count: 150, expEach: 7 }],
  cityResult: [{ players: ["Ana", "Beto"], enemy: "Krillin", name: "Monge", count: 150, expEach: 7 }],
  rename: ["enemies", 0, "Guarda"],
  castleDip: [
    { duel: { first: { kind: "archer" }, second: { kind: "rat" }, duels: 5 }, side: "second", stat: "hp" },
  ],
  CityBattle: [engine.cityExample()],
  Hunt: [{ seed: 1, start: 5, pity: 3, rules }],
  advance: [200, { stopAtSpawn: false, autoDefeat: { killMinutes, killer: "Ana", formation } }],
  command: ["@forcenukenin", 99],
  defeat: [{ killer: "Ana", party }],
  setRules: [rules],
  load: [cacheOf(["pay_gld"], 9), "map_cache.dat"],
  loadArchive: [new Blob([grfOf({ pay_gld: 9 })]), ["pay_gld"], { onProgress() {} }],
  orderMapFiles: [[{ path: "RO/DATA.INI", size: 9, text: "[Data]\n0=a.grf" }], ["pay_gld"]],
  walkable: ["pay_gld", 1, 1],
  searchPlan: ["pay_gld", { searchers: 2, start: cell, starts: [cell], searched: [cell], rules: narrow }],
  followRoutes: ["pay_gld", { routes: [[cell, cell]], searched: [cell], rules: narrow }],
  survey: ["pay_gld", rules],
  freeSpot: [lineup, rules],
  settle: [lineup, [0, 1], rules],
  gather: [lineup, [1], rules],
  arrive: [lineup, { ...death, x: 3 }, rules],
  formationAnchor: [{ party, spawn: death, death }, rules],
  addKills: [
    { totals: [{ name: "Ana", certificates: 1, zeny: 2 }], kills: { C: 0, B: 0, A: 0, S: 1 } },
    [{ rank: "S", shares: engine.splitReward(kill).shares }],
  ],
  travel: [formation, { ...death, x: 3 }],
};

async function batter(name, call) {
  for (let round = 0; round < 150; round++) {
    const valid = round % 3 ? VALID[name] : undefined;
    const index = below(valid?.length ?? 1);
    const args = valid?.with(index, spoil(valid[index])) ?? [pick(JUNK), pick(JUNK), pick(JUNK)];
    try {
      await call(...args);
    } catch (error) {
      assert.ok(
        error.name === "BingoBookError" &&
          error.problems[0].code === error.code &&
          error.message.length < 30_000,
        `${name}, round ${round}: ${error.stack}`,
      );
    }
  }
}

for (const [name, exported] of Object.entries(engine).filter(([key]) => key !== "default")) {
  test(`${name} answers junk with a result or a clear error`, async () => {
    if (!exported.prototype?.free) return batter(name, exported);
    await batter(name, (...args) => new exported(...args));
    const instance = new exported(...(VALID[name] ?? []));
    for (const [owner, target] of [
      [exported.prototype, instance],
      [exported, exported],
    ]) {
      const methods = Object.entries(Object.getOwnPropertyDescriptors(owner)).filter(
        ([key, { value }]) => typeof value === "function" && !/^(constructor|free|__)/.test(key),
      );
      for (const [method] of methods) await batter(method, (...args) => target[method](...args));
    }
  });
}

test("the engine still works afterwards", () => {
  assert.equal(engine.splitReward(kill).shares[0].certificates, 72);
});
