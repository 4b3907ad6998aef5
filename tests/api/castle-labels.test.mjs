// Where the castle's map draws a wound's number.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/run.mjs";

const { outputFiles } = await build({
  entryPoints: [`${ROOT}/www/games/castle/views/play/label-side.ts`],
  format: "esm",
  write: false,
});
const { clearOf, labelSide } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

test("an enemy's damage never moves towards the hero, however the two are surrounded", () => {
  const hero = { x: 0, y: 0 };
  const steps = [-2, -1, 0, 1, 2];
  const crowd = steps.flatMap((x) => steps.map((y) => ({ x, y })));
  for (const enemy of crowd.filter(({ x, y }) => x !== 0 || y !== 0)) {
    for (const figures of [[hero, enemy], crowd]) {
      const [right, up] = labelSide(enemy, hero, figures);
      assert.ok(Math.hypot(enemy.x + right, enemy.y + up) > Math.hypot(enemy.x, enemy.y));
    }
  }
  assert.deepEqual(labelSide(hero, hero, [hero, { x: 0, y: 1 }]), [0, -1]);
});

test("neighbours' numbers never run together, and a lone one stays where it is", () => {
  for (const side of [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ]) {
    const placed = [];
    for (const x of [0, 1, 2, 1, 0]) placed.push(clearOf(placed, { x, y: 0, width: 1.7, height: 0.6 }, side));
    assert.deepEqual([placed[0].x, placed[0].y], [0, 0]);
    for (const [index, one] of placed.entries())
      for (const other of placed.slice(index + 1))
        assert.ok(Math.abs(one.x - other.x) >= 1.7 || Math.abs(one.y - other.y) >= 0.6);
  }
});
