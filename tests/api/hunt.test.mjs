import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Atlas, defaultRules, Hunt, parseRules, splitReward } from "../../build/site/pkg/index.js";
import { cacheOf } from "../support/map-files.mjs";

const pkgFile = (name) => readFileSync(new URL(`../../build/site/pkg/${name}`, import.meta.url));
const death = { map: "prt_fild02", x: 150, y: 150 };
const member = (name, x, more) => ({ name, ...death, x, ...more });
const kill = { rank: "B", death, killer: "Ana" };

test("before init, and after a failed one, errors have codes; init then takes bytes", async () => {
  assert.throws(defaultRules, { code: "not-initialised" });
  await assert.rejects(init(new Uint8Array(9)), { code: "init-failed" });
  await init(pkgFile("bingo_book_bg.wasm"));
  await init();
  assert.equal(defaultRules().gmLevel, 99);
});

test("a split is plain data of exactly the documented shape", () => {
  const members = [
    member("Ana", 150, { map: "prontera" }),
    member("Beto", 170),
    member("Caio", 171),
    member("Duda", 130, { online: false }),
  ];
  assert.deepEqual(splitReward({ ...kill, party: { name: "G", members } }), {
    announcement: "O grupo 'G' derrotou o Nukenin Rank B!",
    shares: [
      { name: "Ana", certificates: 0, zeny: 0, status: "other-map" },
      { name: "Beto", certificates: 24, zeny: 200_000, status: "paid", distance: 20 },
      { name: "Caio", certificates: 0, zeny: 0, status: "too-far", distance: 21 },
      { name: "Duda", certificates: 0, zeny: 0, status: "offline", distance: 20 },
    ],
  });
  assert.equal(
    splitReward({ ...kill, rules: { ranks: { B: { zeny: 2_147_483_647 } } } }).shares[0].zeny,
    2_147_483_647,
  );
});

test("an error has a code, a path and every problem", () => {
  const party = { name: "G", members: [member("Ana", 1), member("Beto", 1), member("Caio", 1.5)] };
  const wrong = { ...kill, party, raduis: 5, rules: { ranks: { S: { chance: Number.NaN } } } };
  assert.throws(
    () => splitReward(wrong),
    (error) => {
      assert.ok(error instanceof Error);
      assert.deepEqual([error.code, error.path], ["unknown-key", "raduis"]);
      assert.deepEqual(
        error.problems.map(({ path }) => path),
        ["raduis", "party.members[2].x", "rules.ranks.S.chance"],
      );
      return /NaN/.test(error.message);
    },
  );
});

test("numbers are never coerced, and a refusal changes nothing", () => {
  const hunt = new Hunt({ seed: 4_294_967_295 });
  const before = hunt.save();
  for (const minutes of [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, "60", 60n, null, 2 ** 32])
    assert.throws(() => hunt.advance(minutes), { path: "minutes" });
  for (const seed of [-1, 0.5, 2 ** 32, "1"]) assert.throws(() => new Hunt({ seed }), { path: "seed" });
  assert.throws(() => hunt.setAtlas({}), { code: "wrong-type", path: "atlas" });
  assert.throws(() => hunt.command("@forcenukenin", 98), { code: "gm-level" });
  assert.throws(() => new Atlas().load("bytes", "map_cache.dat"), { code: "wrong-type", path: "bytes" });
  assert.equal(hunt.save(), before);
});

test("a hunt reports its events and its mural in the documented shapes", () => {
  const hunt = new Hunt({
    seed: 1,
    pity: 30,
    rules: { ranks: { S: { maps: ["pay_gld"] } }, spawn: { spread: 0 }, pity: { forcesSpawn: true } },
  });
  assert.deepEqual([hunt.now, hunt.mural()], [540, { alive: false }]);
  const announcement = "Um Nukenin foi invocado no mapa pay_gld!";
  assert.deepEqual(hunt.advance(120), [
    {
      at: 597,
      kind: "spawn",
      rank: "S",
      map: "pay_gld",
      x: 153,
      y: 150,
      mobId: 2013,
      byPity: true,
      forced: false,
      announcement,
    },
    { at: 657, kind: "blocked" },
  ]);
  assert.deepEqual(Hunt.restore(hunt.save()).mural(), { alive: true, rank: "S", map: "pay_gld" });
  const shares = [{ name: "Ana", certificates: 72, zeny: 600_000, status: "paid" }];
  assert.deepEqual(hunt.defeat({ killer: "Ana" }), {
    at: 660,
    kind: "defeat",
    rank: "S",
    announcement: "Ana derrotou o Nukenin Rank S!",
    shares,
  });
  assert.ok(new Set([1, 2, 3].map(() => new Hunt().seed)).size > 1);
});

test("a hunt follows its atlas's later loads", () => {
  const [hunt, atlas] = [new Hunt({ seed: 1 }), new Atlas()];
  hunt.setAtlas(atlas);
  assert.deepEqual(atlas.info("pay_arche"), { width: 200, height: 200, source: "stand-in" });
  atlas.load(
    cacheOf(
      Object.values(defaultRules().ranks).flatMap(({ maps }) => maps),
      100,
    ),
    "map_cache.dat",
  );
  const spawns = hunt
    .advance(14_400, { autoDefeat: { killer: "Ana" } })
    .filter(({ kind }) => kind === "spawn");
  assert.ok(spawns.filter(({ x, y }) => x < 99 && y < 99 && x % 4 !== 0).length > spawns.length * 0.9);
});

test("an argument that calls back into the engine, throws or contains itself does no harm", () => {
  const hunt = new Hunt({ seed: 1 });
  const reentrant = {
    get killer() {
      return hunt.command("@forcenukenin", 99) && "Ana";
    },
  };
  assert.equal(hunt.defeat(reentrant).kind, "defeat");
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  assert.throws(() => splitReward(proxy), { code: "unreadable" });
  const loop = { ...kill };
  loop.rules = loop;
  assert.throws(() => splitReward(loop), { code: "input-too-big" });
  assert.throws(() => parseRules(" ".repeat(50_000_000)), { code: "text-too-long" });
});

test("the generated types hold no any", () => {
  const types = `${pkgFile("bingo_book.d.ts")}${pkgFile("index.d.ts")}`.replace(/\/\*.*?\*\//gs, "");
  assert.match(types, /export function splitReward\(kill: KillInput\): Split/);
  assert.doesNotMatch(types, /\bany\b/);
});
