import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, defaultRules, Hunt, memory, splitReward } from "../support/engine.mjs";
import { wholeCache } from "../support/map-files.mjs";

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
