// What pkg/index.js adds to the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as generated from "../../build/site/pkg/bingo_book.js";
import * as engine from "../../build/site/pkg/index.js";

const { default: init, Atlas, Hunt } = engine;

test("it exports each of the engine's functions and classes", () => {
  assert.deepEqual(
    Object.keys(engine),
    Object.keys(generated).filter((name) => name !== "initSync"),
  );
});

test("before init, every function, constructor and static method says so", () => {
  for (const [name, exported] of Object.entries(engine).filter(([key]) => key !== "default")) {
    const use = /^[A-Z]/.test(name) ? () => new exported() : exported;
    assert.throws(use, { name: "BingoBookError", code: "not-initialised" }, name);
  }
  assert.throws(() => Hunt.restore("{}"), { code: "not-initialised" });
});

test("its classes behave as classes", async () => {
  await init();
  class Mine extends Hunt {}
  for (const hunt of [new Hunt(), Hunt.restore(new Hunt().save()), new Mine()])
    assert.ok(hunt instanceof Hunt);
  assert.ok(new Mine() instanceof Mine);
  assert.equal(new Hunt().constructor, Hunt);
  assert.equal(Hunt.name, "Hunt");
});

test("setAtlas takes only a live atlas, and the hunt is none the worse for a refusal", async () => {
  await init();
  const [hunt, freed] = [new Hunt(), new Atlas()];
  freed.free();
  for (const atlas of [freed, Object.create(Atlas.prototype), new Hunt(), null])
    assert.throws(() => hunt.setAtlas(atlas), { code: "wrong-type", path: "atlas" });
  hunt.setAtlas(new Atlas());
  hunt.free();
});
