// A party stays where it was put, whatever the order of edits, views, undos and reloads.
import { readFileSync } from "node:fs";
import { Atlas, Hunt, splitReward } from "../support/engine.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";
import { action, cellOf, EDGE, expectShares, field, moveTo, onScreen, show, type } from "./support/hunt.mjs";

const BOTH = `${EDGE}&seed=7`;
const DEATH = "Onde o Nukenin morre";
const rank = (page, name) => field(page, "rank").getByRole("button", { name }).click();

test("a kill far from the party spoils neither later kills nor Divisão", async ({ page, open }) => {
  await open(BOTH.replace("view=split", "view=hunt"));
  const { x, y } = await cellOf(page, "nukenin");
  await moveTo(page, DEATH, `${x}, ${y + 40}`);
  await expectShares(page, [0, 0]);
  // The clock's own kill pays the party as it stands on screen, too.
  await action(page, "next-spawn").click();
  await expect(page.locator(".log .defeat")).toContainText("ninguém recebeu");
  await expect(page.locator(".share.paid")).toHaveCount(2);

  const next = await cellOf(page, "nukenin");
  await moveTo(page, DEATH, `${next.x}, ${next.y - 40}`);
  await action(page, "regroup-now").click();
  await expect(page.locator(".share.paid")).toHaveCount(2);
  await action(page, "next-spawn").click();
  await expect(page.locator(".log .defeat").first()).not.toContainText("ninguém");
  await expect(page.locator(".share.paid")).toHaveCount(2);
  await show(page, "split");
  expect((await onScreen(page)).cells).toEqual({ Ana: [140, 150], Beto: [170, 150] });
});

test("a pasted map stays with its member, and each rank comes back to its map", async ({ page, open }) => {
  await open(BOTH);
  await field(page, "map").selectOption("gef_fild10");
  await rank(page, "C");
  await expect(field(page, "map")).not.toHaveValue("gef_fild10");
  await page.reload();
  await rank(page, "S");
  await expect(field(page, "map")).toHaveValue("gef_fild10");

  await type(page, "position", "prt_fild09 : 152, 150");
  await moveTo(page, DEATH, "pay_gld : 205, 205");
  await expect(page.locator(".reason").first()).toHaveText("em outro mapa (prt_fild09)");
  await expectShares(page, [0, 0]);
  await moveTo(page, DEATH, "prt_fild09 150 150");
  await expectShares(page, [36, 36]);
  await rank(page, "C");
  await expectShares(page, [6, 6]);
});

test("a member mirrored at a map's edge in Caçada keeps her cell in Divisão", async ({ page, open }) => {
  await open(BOTH);
  await type(page, "position", "60,150");
  await show(page, "hunt");
  const { x, y } = await cellOf(page, "nukenin");
  await moveTo(page, "1. Ana", `${x - 90},${y}`);
  for (let kills = 1; (await cellOf(page, "nukenin")).x >= 90; kills++) {
    await action(page, "next-spawn").click();
    await expect(page.locator(".log .defeat")).toHaveCount(kills);
  }
  const before = await onScreen(page);
  expect(before.cells.Ana[0]).toBe(before.death.x + 90);
  await page.reload();
  expect(await onScreen(page)).toEqual(before);
  await show(page, "split");
  expect(await cellOf(page, 0)).toEqual({ x: 60, y: 150 });
});

test("a member left where the next Nukenin spawns stays there until brought into range", async ({
  page,
  open,
}) => {
  await open(BOTH.replace("view=split&rank=S", "view=hunt"));
  const hunt = new Hunt({ seed: 7 });
  const [, second] = hunt.advance(300, { autoDefeat: { killer: "Ana" } }).filter(({ map }) => map);
  const nextSpawn = async (kills) => {
    await action(page, "next-spawn").click();
    await expect(page.locator(".log .defeat")).toHaveCount(kills);
  };
  await moveTo(page, "2. Beto", `${second.map} 10, 10`);
  await nextSpawn(1);
  expect(await cellOf(page, 1)).toEqual({ x: 10, y: 10 });
  for (const who of ["1. Ana", "2. Beto", DEATH]) {
    await field(page, "moving").selectOption(who);
    await action(page, "nudge-right").click();
  }
  await page.reload();
  await nextSpawn(2);
  await expect(page.locator(".reason")).toHaveText([
    "9 células: no alcance",
    `em outro mapa (${second.map})`,
  ]);

  await action(page, "undo").click();
  await moveTo(page, "2. Beto", `${second.x}, ${second.y + 5}`);
  await nextSpawn(2);
  await expect(page.locator(".share.paid")).toHaveCount(2);
});

test("example members keep off a sketch's mountains, with the same shares", async ({ page, open }) => {
  const atlas = new Atlas();
  const expectOpenGround = async () => {
    const { death, cells, reasons } = await onScreen(page);
    expect(reasons.map((reason) => Number.parseInt(reason, 10))).toEqual([10, 10, 14, 21, 10, 15]);
    expect(Object.values(cells).filter(([x, y]) => !atlas.walkable(death.map, x, y))).toEqual([]);
  };
  await open("seed=7");
  for (let spawns = 1; spawns <= 8; spawns++) {
    await expectOpenGround();
    await action(page, "next-spawn").click();
    await expect(page.locator(".log .defeat")).toHaveCount(spawns);
  }
  await show(page, "split");
  for (const name of ["C", "B", "A", "S"]) {
    await rank(page, name);
    await expect(page.locator(".banner")).toContainText(`Rank ${name}`);
    await expectOpenGround();
  }
});

for (const version of [1, 2]) {
  test(`a scenario file of version ${version} shows its cells in both views`, async ({ page, open }) => {
    await open();
    await action(page, "share").click();
    const buffer = readFileSync(`tests/fixtures/hunt-scenario-v${version}.json`);
    await field(page, "scenario-file").setInputFiles({
      name: "a.json",
      mimeType: "application/json",
      buffer,
    });
    // Beto is 27 cells away under the file's circle, Caio 21 and Duda 20.
    await expectShares(page, [0, 0, 0, 48]);
    expect((await onScreen(page)).cells).toEqual({ Beto: [121, 222], Caio: [122, 202], Duda: [81, 202] });
    await expect(page.locator(".totals tbody")).toHaveText(/Duda\s+24\s+200\.000/);
    await show(page, "split");
    expect((await onScreen(page)).cells).toEqual({ Beto: [170, 170], Caio: [171, 150], Duda: [130, 150] });
  });
}

/** What the player has asked for. It knows nothing of how the page keeps it. */
class Model {
  view = "split";
  names = ["Ana", "Beto", "Caio"];
  offline = [];
  /** For each view: its Nukenin, and each member's cell with the map that was named for it, if any. */
  scenes = {};
  /** How far each member stands from a new spawn, along each axis. */
  offsets = { Ana: [10, 0], Beto: [20, 0], Caio: [5, 21] };
  past = [];

  get scene() {
    return this.scenes[this.view];
  }

  /** Notes a step that is about to be made. */
  step() {
    const { view, names, offline, scenes, offsets } = this;
    this.past.push(structuredClone({ view, names, offline, scenes, offsets }));
  }

  /** The latest step goes, whichever view made it, and that view shows. */
  undo() {
    Object.assign(this, this.past.pop());
  }

  /** The party keeps its shape around the death cell if more of it is there than around the spawn. */
  takeFormation() {
    const { spawn, death, cells } = this.scene;
    const around = ({ x, y }) =>
      this.names.map((name) => [name, [Math.abs(cells[name].x - x), Math.abs(cells[name].y - y)]]);
    const paid = (centre) =>
      around(centre).filter(([name, offset]) => Math.max(...offset) <= 20 && !this.offline.includes(name))
        .length;
    this.offsets = Object.fromEntries(around(paid(death) > paid(spawn) ? death : spawn));
  }

  /** Takes the hunt's new Nukenin from the screen, after checking that the party came in formation. */
  arrive({ rank, death, cells }) {
    const offsets = this.names.map((name) => [
      name,
      [Math.abs(cells[name][0] - death.x), Math.abs(cells[name][1] - death.y)],
    ]);
    expect(Object.fromEntries(offsets)).toEqual(this.offsets);
    const placed = Object.entries(cells).map(([name, [x, y]]) => [name, { x, y }]);
    this.scenes.hunt = { rank, death, spawn: death, cells: Object.fromEntries(placed) };
  }

  get screen() {
    const { rank, death, cells } = this.scene;
    const members = this.names.map((name) => ({
      name,
      ...cells[name],
      map: cells[name].map ?? death.map,
      online: !this.offline.includes(name),
    }));
    const here = members.filter(({ map }) => map === death.map);
    const { shares } = splitReward({ rank, death, killer: this.names[0], party: { name: "G", members } });
    return {
      rank,
      death,
      cells: Object.fromEntries(here.map(({ name, x, y }) => [name, [x, y]])),
      shares: shares.map(({ name, certificates, zeny }) => [name, certificates, zeny]),
    };
  }
}

function movesOf(page, model, roll) {
  const pick = (list) => list[roll(list.length)];
  const someone = () => pick(model.names);
  const label = (name) => `${model.names.indexOf(name) + 1}. ${name}`;
  const select = (name) => field(page, "moving").selectOption(label(name));
  const near = () => {
    const { x, y } = model.scene.spawn ?? { x: 150, y: 150 };
    // Toward the middle, so that the cell is on every map.
    return { x: x + (x > 100 ? -1 : 1) * (1 + roll(30)), y: y + (y > 100 ? -1 : 1) * (1 + roll(30)) };
  };
  const edited = () => model.view === "hunt" && model.takeFormation();
  const aMap = () => (model.view === "split" ? pick([undefined, "pay_gld", "prt_fild09"]) : undefined);
  const typed = ({ x, y }, map) => `${map ? `Campo(${map}) : ` : ""}${x},${y}`;
  return {
    async placeMember() {
      const [name, cell, map] = [someone(), near(), aMap()];
      const { cells, death } = model.scene;
      model.step();
      cells[name] = { ...cell, map: map ?? (cells[name].map === death.map ? death.map : undefined) };
      edited();
      await moveTo(page, label(name), typed(cell, map));
    },
    async placeDeath() {
      const [cell, map] = [near(), aMap()];
      model.step();
      model.scene.death = { map: map ?? model.scene.death.map, ...cell };
      edited();
      await moveTo(page, DEATH, typed(cell, map));
    },
    async nudge() {
      const name = someone();
      model.step();
      model.scene.cells[name].x++;
      edited();
      await select(name);
      await action(page, "nudge-right").click();
    },
    async rename() {
      const [name, fresh] = [someone(), `Ninja${model.past.length}a${roll(1e6)}`];
      await select(name);
      await expect(field(page, "member-name")).toHaveValue(name);
      model.step();
      const { names, offline, scenes, offsets } = model;
      const renamed = JSON.stringify({ names, offline, scenes, offsets }).replaceAll(
        `"${name}"`,
        `"${fresh}"`,
      );
      Object.assign(model, JSON.parse(renamed));
      await type(page, "member-name", fresh);
    },
    async reorder() {
      await select(model.names[2]);
      model.step();
      model.names = [model.names[0], model.names[2], model.names[1]];
      await action(page, "earlier").click();
    },
    async toggleOffline() {
      const name = someone();
      await select(name);
      await expect(field(page, "member-name")).toHaveValue(name);
      model.step();
      const others = model.offline.filter((each) => each !== name);
      model.offline = others.length < model.offline.length ? others : [...others, name];
      await field(page, "offline").click();
    },
    async anotherNukenin() {
      model.step();
      if (model.view === "split") {
        const map = pick(
          ["pay_gld", "gef_fild10", "prt_fild09"].filter((each) => each !== model.scene.death.map),
        );
        model.scene.death = { ...model.scene.death, map };
        await field(page, "map").selectOption(map);
        return;
      }
      const before = await page.locator(".log li").count();
      await action(page, "next-spawn").click();
      await expect(page.locator(".log li")).not.toHaveCount(before);
      model.arrive(await onScreen(page));
    },
    async changeView() {
      model.view = model.view === "hunt" ? "split" : "hunt";
      await show(page, model.view);
    },
    async undo() {
      await expect(action(page, "undo")).toBeEnabled({ enabled: model.past.length > 0 });
      if (model.past.length === 0) return;
      model.undo();
      await action(page, "undo").click();
      await page.locator(`[data-view=${model.view}]`).waitFor();
    },
    async reload() {
      model.past = [];
      await page.reload();
      await page.locator(".share").first().waitFor();
    },
  };
}

for (const seed of [1, 2, 3]) {
  test(`random edits move nobody unasked and pay what the engine says, seed ${seed}`, async ({
    page,
    open,
  }) => {
    test.slow();
    let dice = seed * 7919;
    const roll = (sides) => {
      dice = (dice * 48271) % 2147483647;
      return dice % sides;
    };
    const model = new Model();
    const cells = { Ana: { x: 140, y: 150 }, Beto: { x: 170, y: 150 }, Caio: { x: 155, y: 171 } };
    model.scenes.split = { rank: "S", death: { map: "prt_fild09", x: 150, y: 150 }, cells };
    await open(`seed=${seed}&members=${encodeURIComponent("Ana 140,150; Beto 170,150; Caio 155,171")}`);
    model.arrive(await onScreen(page));
    await show(page, "split");

    const moves = movesOf(page, model, roll);
    const names = [...Object.keys(moves), "changeView", "undo", "placeMember", "anotherNukenin"];
    const played = [];
    const expectTheModel = (on) =>
      expect
        .poll(async () => ({ ...(await onScreen(on)), reasons: undefined }), { message: played.join(" ") })
        .toEqual(model.screen);
    for (let turn = 0; turn < 70; turn++) {
      played.push(names[roll(names.length)]);
      await moves[played.at(-1)]();
      await expectTheModel(page);
    }

    const link = await shareLink(page);
    const other = await page.context().newPage();
    await other.goto(link);
    await other.locator(".share").first().waitFor();
    await expectTheModel(other);
    model.view = model.view === "hunt" ? "split" : "hunt";
    await show(other, model.view);
    await expectTheModel(other);
  });
}
