import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, {
  CastleRun,
  castleClasses,
  castleCosts,
  castleDuel,
  castleRules,
} from "../../build/site/pkg/index.js";

await init();

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const knights = { first: { kind: "knight" }, second: { kind: "knight" } };

test("castleClasses gives four sheets, and only the Knight's numbers as published", () => {
  const classes = castleClasses();
  assert.deepEqual(Object.keys(classes), ["knight", "wizard", "archer", "assassin"]);
  const { targeting, ...published } = classes.knight.stats;
  assert.deepEqual(published, {
    attack: 35,
    hp: 90,
    defense: 40,
    mp: 25,
    stealth: 20,
    intellect: 40,
    evasion: 10,
    agility: 30,
  });
  for (const [kind, { stats, sources }] of Object.entries(classes)) {
    assert.deepEqual(Object.keys(stats), Object.keys(classes.knight.stats));
    for (const stat of Object.keys(stats))
      assert.equal(sources[stat], kind === "knight" && stat in published ? "published" : "assumed");
  }
});

test("each class starts a run as itself", () => {
  for (const [kind, { stats }] of Object.entries(castleClasses())) {
    const { hero } = new CastleRun({ class: kind, seed: 1 }).view();
    assert.deepEqual([hero.kind, hero.stats], [kind, stats]);
  }
});

test("a duel shows why a Knight's plain blow cannot hurt a Knight, and follows edited stats", () => {
  const plain = (query) => castleDuel({ ...query, duels: 1 }).first.attacks[0].forecast;
  assert.deepEqual(plain(knights).steps.at(-1), { rule: "excess", from: 35, by: 40, total: 0 });
  assert.equal(plain({ ...knights, first: { kind: "knight", stats: { attack: 50 } } }).damage, 10);
  assert.equal(castleCosts({ kind: "knight", stats: { agility: 50 } })[0].time, castleRules().numbers.turn);
});

test("the dice fall as they do natively", () => {
  const { first, second } = castleDuel({ ...knights, second: { kind: "archer" }, distance: 6, seed: 3 });
  assert.deepEqual([first.wins, second.wins], [7, 993]);
});

test("a save of version 1 opens, and a restored run goes on as the first does", () => {
  const saved = read("tests/fixtures/castle-v1.json");
  const run = CastleRun.restore(saved);
  assert.deepEqual(
    [run.view().hero.kind, run.view().relics, run.log()],
    ["archer", ["clock"], JSON.parse(saved).log],
  );
  const copy = CastleRun.restore(run.save({ log: false }));
  assert.deepEqual(copy.log(), []);
  for (const action of [{ use: { ability: "stopTime" } }, "wait", "wait"])
    assert.deepEqual(copy.act(action), run.act(action));
  assert.deepEqual(copy.view(), run.view());
});

test("bad input is refused with a code and a path, and changes nothing", () => {
  const run = new CastleRun({ seed: 1 });
  const before = run.save();
  for (const [call, code, path] of [
    [() => new CastleRun({ class: "rat" }), "unknown-choice", "class"],
    [() => new CastleRun({ seed: -1 }), "out-of-range", "seed"],
    [() => new CastleRun({ stats: { hp: 0 } }), "out-of-range", "stats.hp"],
    [() => new CastleRun({ stats: { defence: 5 } }), "unknown-key", "stats.defence"],
    [() => castleDuel({ ...knights, duels: 1e9 }), "out-of-range", "duels"],
    [() => castleDuel({ ...knights, distance: 1.5 }), "wrong-type", "distance"],
    [() => castleDuel({ first: knights.first }), "missing", "second"],
    [() => run.act({ go: { x: 99, y: 0 } }), "out-of-range", "go.x"],
    [() => run.act({ use: { ability: "fly" } }), "unknown-choice", "use.ability"],
    [() => run.view("1"), "wrong-type", "target"],
    [() => CastleRun.restore(before.replace('"version":1', '"version":2')), "newer-version", "version"],
  ]) {
    assert.throws(call, { name: "BingoBookError", code, path });
  }
  assert.equal(run.save(), before);
});

test("values of every wrong type and size end in a result or a clear error", () => {
  const run = new CastleRun({ seed: 1 });
  const loop = {};
  loop.first = loop;
  const junk = [
    undefined,
    null,
    true,
    -1,
    0,
    0.5,
    Number.NaN,
    2 ** 31 - 1,
    -(2 ** 31),
    2 ** 32,
    1n,
    "",
    "wait",
  ];
  junk.push("x".repeat(2e6), [], {}, loop, new Map(), () => {}, Symbol("s"), new Array(1e6));
  const calls = [
    (value) => new CastleRun(value).free(),
    (value) => new CastleRun({ class: value, seed: value, stats: { agility: value } }).free(),
    (value) => CastleRun.restore(value),
    (value) => run.act(value),
    (value) => run.act({ go: { x: value, y: value } }),
    (value) => run.act({ use: { ability: "strike", target: value } }),
    (value) => run.act({ touch: value }),
    (value) => run.view(value),
    (value) => run.save(value),
    (value) => castleCosts(value),
    (value) => castleCosts({ kind: "lich", stats: { intellect: value } }),
    (value) => castleDuel(value),
    (value) => castleDuel({ ...knights, duels: 2, distance: value, seed: value }),
  ];
  for (const call of calls) {
    for (const value of junk) {
      try {
        call(value);
      } catch (error) {
        assert.equal(error.name, "BingoBookError", `${call}: ${error}`);
      }
    }
  }
  assert.equal(run.view().status, "playing");
});

test("the manual's example runs", async () => {
  const example = /```js\n(.*?)```/s.exec(read("docs/castle.md"))[1];
  const entry = new URL("../../build/site/pkg/index.js", import.meta.url);
  const source = `${example.replace('"bingo-book"', `"${entry}"`)}\nexport { report, view, later };`;
  const { report, view, later } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  assert.equal(report.first.wins + report.second.wins + report.draws, 1000);
  assert.ok(view.enemies.length > 0);
  assert.equal(later.log().filter(({ kind, id }) => kind === "attack" && id === 0).length, 1);
});
