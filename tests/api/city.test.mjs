import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, * as engine from "../../build/site/pkg/index.js";

await init();
const { blowsToKill, CityBattle, cityDamage, cityExample, cityReward, cityStrike, teamAttack } = engine;

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const SAVE = read("tests/fixtures/city-save-v1.json");
const TEAM_KAMEHAMEHA = { technique: { index: 0, attackers: [0, 1] } };

test("the four public functions give the forum's examples", () => {
  assert.deepEqual(teamAttack({ attack: 12, ki: 7, attackers: 2 }), {
    attack: 24,
    kiEach: 3,
    dodgeable: false,
  });
  assert.deepEqual(cityDamage({ attack: 543, defense: 50, hp: 100 }), { damage: 493, hpLeft: 0 });
  assert.deepEqual(cityDamage({ attack: 24, defense: 30, hp: 200 }), { damage: 0, hpLeft: 200 });
  assert.equal(blowsToKill({ playerLevel: 4, enemyLevel: 6 }), 2);
  assert.equal(blowsToKill({ playerLevel: 4, enemyLevel: 6, extraBlow: true }), 3);
  assert.deepEqual(cityReward({ enemy: "Saibaman", count: 150 }), { exp: 150, sp: 750 });
  assert.deepEqual(cityReward({ enemy: "Krillin", count: 150 }), { exp: 3000, sp: 750 });
  assert.deepEqual(cityReward({ enemy: "Krillin", count: 150, expEach: 7 }), { exp: 1050, sp: 750 });
});

test("the largest reward is an exact plain number", () => {
  assert.deepEqual(cityReward({ enemy: "Robô", count: 1e6, expEach: 1e6 }), { exp: 1e12, sp: 5e6 });
});

test("bad input throws with a code and a path", () => {
  const battle = new CityBattle(cityExample());
  for (const [call, code, path] of [
    [() => teamAttack({ attack: 12, ki: 7, attackers: 0 }), "out-of-range", "attackers"],
    [() => teamAttack({ attack: 12, ki: 7, attackers: 4 }), "too-many-players", "attackers"],
    [() => teamAttack({ attack: 12.5, ki: 7, attackers: 2 }), "wrong-type", "attack"],
    [() => cityDamage({ attack: 1, defence: 1, hp: 1 }), "unknown-key", "defence"],
    [() => blowsToKill({ playerLevel: 4 }), "missing", "enemyLevel"],
    [() => cityReward({ enemy: "Freeza", count: 1 }), "unknown-enemy", "enemy"],
    [() => new CityBattle({ ...cityExample(), players: [] }), "no-players", "players"],
    [() => new CityBattle({ ...cityExample(), enemies: [] }), "no-enemies", "enemies"],
    [
      () => new CityBattle({ ...cityExample(), enemies: Array(7).fill({ enemy: "Robô", count: 1 }) }),
      "too-many-groups",
      "enemies",
    ],
    [
      () => new CityBattle({ ...cityExample(), techniques: Array(13).fill(cityExample().techniques[0]) }),
      "too-many-techniques",
      "techniques",
    ],
    [() => battle.act({ blow: { target: 0 } }), "unknown-key", "blow.target"],
    [() => battle.setExp(1, 7), "no-such-entry", "group"],
    [() => battle.setExp(0, -1), "out-of-range", "expEach"],
  ]) {
    assert.throws(call, { name: "BingoBookError", code, path });
  }
});

test("the manual's example runs as it says", () => {
  const [, example] = /```js\nimport .*\nawait init\(\);\n([^`]*)```/.exec(read("docs/city.md"));
  const battle = new Function("CityBattle", `${example}; return battle;`)(CityBattle);
  assert.equal(battle.status.enemies[0].hp, 200 - (2 * 12 + 50 - 30));
  assert.deepEqual(
    battle.status.players.map(({ hp }) => hp),
    [800 - 75 * 2, 1000 - 75 * 3],
  );
});

test("a save of version 1 opens, and saves again unchanged", () => {
  const battle = CityBattle.restore(SAVE);
  assert.equal(battle.status.enemies[0].alive, 149);
  assert.equal(battle.save(), SAVE.trim());
});

test("one player fells 1,500 blow by blow within the limit on actions", () => {
  const [player] = cityExample().players;
  const battle = new CityBattle({
    players: [{ ...player, defense: 30 }],
    enemies: [{ enemy: "Robô", count: 1500 }],
  });
  for (let kill = 0; kill < 1500; kill++) {
    battle.act({ blow: {} });
    battle.playNpcs();
  }
  const { outcome, players } = CityBattle.restore(battle.save()).status;
  assert.deepEqual([outcome, players[0].earned], ["victory", { exp: 1500, sp: 7500 }]);
});

test("wrong values anywhere in any argument end in a result or a clear error", () => {
  let seed = 6;
  const pick = (list) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return list[(seed >>> 8) % list.length];
  };
  const loop = {};
  loop.self = loop;
  const numbers = [
    0,
    1,
    2,
    -1,
    0.5,
    655,
    999,
    1500,
    1e6,
    1e9,
    2 ** 32 - 1,
    2 ** 53,
    1e308,
    Number.NaN,
    Infinity,
  ];
  const texts = ["", "pass", "7", "\ud800", "[b]", "x".repeat(2 << 20)];
  const others = [
    undefined,
    null,
    true,
    1n,
    Symbol("s"),
    () => 1,
    [],
    {},
    loop,
    new Map(),
    Array(30_000).fill(0),
  ];
  const spoil = (value) => {
    const keys = typeof value === "object" ? Object.keys(value) : [];
    if (keys.length === 0 || pick([1, 0, 0, 0, 0, 0])) return pick(pick([numbers, numbers, texts, others]));
    const key = pick(keys);
    return Object.assign(structuredClone(value), { [key]: spoil(value[key]) });
  };
  const actions = [
    { blow: { group: 0, dodged: false } },
    TEAM_KAMEHAMEHA,
    { npcs: { technique: 0, attacks: [1, 1], dodges: [0, 1] } },
    { setTechnique: { index: 0, technique: cityExample().techniques[0] } },
    { removeTechnique: { index: 3 } },
    "pass",
  ];
  let battle = new CityBattle(cityExample());
  const calls = [
    () => teamAttack(spoil({ attack: 12, ki: 7, attackers: 2 })),
    () => cityDamage(spoil({ attack: 543, defense: 50, hp: 100 })),
    () => blowsToKill(spoil({ playerLevel: 4, enemyLevel: 10, extraBlow: true })),
    () => cityReward(spoil({ enemy: "Krillin", count: 150, expEach: 7 })),
    () => cityStrike(spoil({ attack: 12, ki: 7, attackers: 2, leaderAttack: 50, defense: 30, hp: 200 })),
    () => {
      battle = new CityBattle(spoil(cityExample()));
    },
    () => CityBattle.restore(spoil(SAVE)),
    () =>
      CityBattle.restore(
        JSON.stringify({ ...JSON.parse(SAVE), actions: [pick(actions), pick(actions), pick(numbers)] }),
      ),
    () => battle.preview(spoil(pick(actions))),
    () => battle.act(spoil(pick(actions))),
    () => battle.act(pick(actions)),
    () => battle.setExp(spoil(0), spoil(7)),
  ];
  const ends = { results: 0, refusals: 0 };
  for (let round = 0; round < 6000; round++) {
    const before = battle.save();
    try {
      pick(calls)();
      ends.results++;
    } catch (error) {
      assert.equal(error.name, "BingoBookError", error.stack);
      assert.match(error.code, /^[a-z-]+$/);
      assert.equal(battle.save(), before);
      ends.refusals++;
    }
  }
  assert.ok(ends.results > 300 && ends.refusals > 300, JSON.stringify(ends));
});
