import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, defaultRules, Hunt, memory, splitReward } from "../support/engine.mjs";
import { cacheOf, wholeCache } from "../support/map-files.mjs";

function growthOf(work) {
  const before = memory.buffer.byteLength;
  work();
  return memory.buffer.byteLength - before;
}

test("loading the whole cache grows wasm memory by less than 32 MB", () => {
  const [atlas, cache] = [new Atlas(), wholeCache(defaultRules())];
  let names;
  const loading = growthOf(() => {
    names = atlas.load(cache, "map_cache.dat");
  });
  const asking = growthOf(() => names.map((name) => atlas.info(name)));
  assert.equal(names.length, 1288);
  assert.ok(loading > 0 && loading + asking < 32e6, `${loading} + ${asking}`);
});

test("20,000 refused calls leave memory where it was", () => {
  const hunt = new Hunt();
  // Large enough that a leak of the argument alone would outgrow any spare room.
  const killer = "x".repeat(2000);
  const refuse = (times) => {
    for (let count = 0; count < times; count++)
      assert.throws(() => (count % 2 ? hunt.defeat({ killer }) : splitReward({ killer })), {
        name: "BingoBookError",
      });
  };
  refuse(100);
  assert.equal(
    growthOf(() => refuse(20_000)),
    0,
  );
});

test("atlases that load the same cache share it, so a loop that frees none stays small", () => {
  const cache = wholeCache(defaultRules());
  const atlases = Array.from({ length: 100 }, () => new Atlas());
  atlases[0].load(cache, "map_cache.dat");
  const growth = growthOf(() => atlases.map((atlas) => atlas.load(cache, "map_cache.dat")));
  assert.ok(growth < 10e6, `${growth}`);
  assert.equal(atlases[99].info("pay_gld").source, "file");
  for (const atlas of atlases) atlas.free();
});

test("a loop of atlases with different maps is refused by a code, until some are freed", () => {
  const cache = Buffer.concat([cacheOf(["padded"], 9), Buffer.alloc(40 << 20)]);
  cache.writeUInt32LE(cache.length - 28, 24);
  const atlases = [];
  const loadAnother = () => {
    cache[cache.length - 1]++;
    atlases.push(new Atlas());
    return atlases.at(-1).load(cache, "map_cache.dat");
  };
  assert.throws(
    () => {
      while (atlases.length < 20) loadAnother();
    },
    { name: "BingoBookError", code: "atlas-memory" },
  );
  // The 13th takes them past 512 MB, so the 14th is refused.
  assert.equal(atlases.length, 14);
  for (const atlas of atlases.splice(0)) atlas.free();
  assert.deepEqual(loadAnother(), ["padded"]);
});
