// Where the map's markers and labels go, over many formations and screens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import init, { splitReward } from "../../build/site/pkg/index.js";
import { ROOT } from "../../scripts/lib/run.mjs";
import { formations } from "../support/formations.mjs";

await init(readFileSync(new URL("../../build/site/pkg/bingo_book_bg.wasm", import.meta.url)));
const { outputFiles } = await build({
  stdin: {
    contents: `export * from "./kit/canvas/camera.ts"; export * from "./kit/canvas/crowd.ts";
      export * from "./games/hunt/features/board/framing.ts";`,
    resolveDir: `${ROOT}/www`,
  },
  bundle: true,
  format: "esm",
  write: false,
});
const { arrange, Camera, coveredOn, frameOnBoard, nearMiss, radiiOn, tagBox } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const death = { map: "prt_fild09", x: 150, y: 150 };
const RANGE = 20;
/** The map's own size on phones, upright and on their side, and on larger screens. */
const MAPS = [
  [296, 200],
  [313, 186],
  [336, 228],
  [366, 206],
  [520, 340],
  [780, 560],
];

const holds = ([left, top, right, bottom], point) =>
  point.left > left && point.left < right && point.top > top && point.top < bottom;

function scene(members, [width, height], selected) {
  const party = { name: "P", members: members.map((member) => ({ ...member, map: death.map })) };
  const { shares } = splitReward({ rank: "S", death, killer: members[0].name, party });
  const camera = Object.assign(new Camera(), { width, height, columns: 400, rows: 400 });
  frameOnBoard(camera, death, RANGE);
  const at = ({ x, y }) => ({ left: camera.left(x + 0.5), top: camera.top(y - 0.5) });
  const radii = radiiOn(camera);
  const pins = members.map((member, index) => ({
    ...at(member),
    id: String(index),
    radius: radii.member,
    side: index === selected ? undefined : shares[index].status,
  }));
  // As wide as labels get: a long name, and on a roomy map its share as well.
  const tagWidth = (ids) => (ids[0] === "nukenin" ? 0 : width >= 520 ? 135 : 91);
  const covered = coveredOn(camera, true);
  const nukenin = { ...at(death), id: "nukenin", radius: radii.nukenin };
  const markers = arrange([nukenin, ...pins], { width, height, covered }, tagWidth);
  const line = [
    camera.left(150 - RANGE),
    camera.top(150 + RANGE),
    camera.left(151 + RANGE),
    camera.top(149 - RANGE),
  ];
  return { shares, pins, markers, covered, line };
}

test("each marker is on its cell and on the right side of the line, and each member can be pressed", () => {
  let groups = 0;
  for (const [number, members] of formations(200).entries()) {
    for (const size of MAPS) {
      const { shares, pins, markers, covered, line } = scene(members, size, number % 13);
      const what = `formation ${number} on ${size}`;
      const [nukenin, ...others] = markers;
      assert.deepEqual(nukenin.ids, ["nukenin"], what);
      assert.deepEqual(others.flatMap(({ ids }) => ids).sort(), pins.map(({ id }) => id).sort(), what);
      const tags = others.map((marker) => marker.tag && tagBox(marker, marker.tag));
      for (const [index, marker] of others.entries()) {
        groups += Number(marker.ids.length > 1);
        const { left, top } = pins[marker.ids[0]];
        assert.deepEqual([marker.left, marker.top], [left, top], what);
        for (const id of marker.ids) assert.equal(holds(line, marker), shares[id].status === "paid", what);

        const isUnder = (point, other) =>
          Math.hypot(point.left - other.left, point.top - other.top) < other.radius;
        const isClear = (point) =>
          holds([0, 0, ...size], point) &&
          !markers.some((other) => other !== marker && isUnder(point, other)) &&
          ![...covered, ...tags.toSpliced(index, 1)].some((box) => box && holds(box, point));
        const label = marker.tag && { left: left + marker.tag.left, top: top + marker.tag.top };
        assert.ok(isClear(marker) || (label && isClear(label)), `${what}: ${marker.ids} can't be pressed`);
      }
    }
  }
  assert.ok(groups > 500, "the formations are crowded enough to need groups");
});

test("a tap beside a marker or its label goes to the nearest, and one on open ground to none", () => {
  const pins = [100, 140].map((left, id) => ({ id: String(id), left, top: 100, radius: 12 }));
  const markers = arrange(pins, { width: 300, height: 200, covered: [] }, () => 30);
  const missed = (left, top) => nearMiss(markers, { left, top })?.ids[0];
  assert.deepEqual(
    [missed(118, 100), missed(123, 100), missed(100, 135), missed(100, 60)],
    ["0", "1", "0", undefined],
  );
});
