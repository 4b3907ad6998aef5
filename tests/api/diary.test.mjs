import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, * as engine from "../../build/site/pkg/index.js";
import { ROOT } from "../../scripts/lib/run.mjs";
import { userProject } from "../support/user-project.mjs";

await init();
const { forecastS, serverDate, serverMinutes } = engine;
const wall = (text) => Date.parse(`${text}Z`) / 60_000;

test("the server's clock follows its zone, summer time included", () => {
  const instant = new Date("2026-03-11T02:30:59Z");
  assert.equal(serverMinutes(instant), wall("2026-03-10T23:30"));
  assert.equal(serverMinutes(instant.getTime(), "Asia/Kathmandu"), wall("2026-03-11T08:15"));
  assert.equal(serverMinutes(instant, "UTC"), wall("2026-03-11T02:30"));
  for (const [time, utc] of [
    ["2026-03-08T01:59", "2026-03-08T06:59"],
    ["2026-03-08T02:30", "2026-03-08T07:30"],
    ["2026-03-08T09:57", "2026-03-08T13:57"],
    ["2026-11-01T01:30", "2026-11-01T05:30"],
    ["2026-11-01T02:00", "2026-11-01T07:00"],
  ])
    assert.deepEqual(serverDate(wall(time), "America/New_York"), new Date(`${utc}Z`));
  assert.throws(() => serverMinutes(instant, "Mars/Olympus"), { code: "unknown-zone", path: "zone" });
  assert.throws(() => serverMinutes(new Date(Number.NaN)), { code: "wrong-type", path: "date" });
  assert.throws(() => serverMinutes(0), { code: "out-of-range", path: "date" });
});

test("each bad sighting is named by its path", () => {
  const sightings = [
    { at: 597, kind: "spawn", rank: "X" },
    { at: 600, kind: "defeat" },
    { at: 657, kind: "miss", rank: "C" },
    { kind: "count", pity: 3 },
    { at: 657, kind: "seen" },
  ];
  assert.throws(
    () => forecastS({ now: 700, sightings }),
    ({ problems }) => {
      assert.deepEqual(
        problems.map(({ code, path }) => `${code} ${path}`),
        [
          "unknown-choice sightings[0].rank",
          "missing sightings[1].rank",
          "unknown-key sightings[2].rank",
          "missing sightings[3].at",
          "unknown-choice sightings[4].kind",
        ],
      );
      return true;
    },
  );
  assert.throws(() => forecastS({ now: 700, sightings: [], pity: 0 }), { code: "sightings-and-counter" });
  assert.throws(() => forecastS({ now: 700, sightings: Array(100_001) }), { code: "too-many-sightings" });
  assert.equal("conflicts" in forecastS({ now: 700 }), false);
});

test("over three years of sightings, in reverse, give the hunt's own counter", () => {
  const hunt = new engine.Hunt({ seed: 5, start: 0 });
  const events = hunt.advance(1400 * 1440, { autoDefeat: { killer: "Ana", killMinutes: 20 } });
  const sightings = events.map(({ at, kind, rank }) => ({ at, kind, rank })).reverse();
  assert.ok(sightings.length > 20_000);
  const { counts, conflicts } = forecastS({ now: hunt.now, sightings });
  assert.deepEqual([counts[hunt.pity], conflicts], [1, []]);
});

test("the manual's chat bot prints what its comment says", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/diary.md"), "utf8"));
  const project = userProject({ "bot.mjs": code });
  const { stdout } = spawnSync(process.execPath, ["bot.mjs"], { cwd: project.folder, encoding: "utf8" });
  project.remove();
  assert.equal(stdout, /^\/\/ (.*\n)$/s.exec(code.slice(code.lastIndexOf("// ")))[1]);
});
