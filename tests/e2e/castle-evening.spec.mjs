// What a player meets around the castle's arithmetic: the main button, the screen, endings and edits.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "./support/fixtures.mjs";

const LINK_V1 = readFileSync(new URL("../fixtures/castle-link-v1.txt", import.meta.url), "utf8").trim();
const SCENARIO_V2 = fileURLToPath(new URL("../fixtures/castle-scenario-v2.json", import.meta.url));
const [PLAY, CLASSES, DUEL] = [0, 1, 2];

const action = (page, name) => page.locator(`[data-action=${name}]`);
const field = (page, name) => page.locator(`[data-field=${name}]`);
const tab = (page, index) => field(page, "tab").locator("button").nth(index);

async function type(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).press("Enter");
}

/** Presses the main button, and gives what it says once the hero stands still. */
async function pressMain(page) {
  await action(page, "main").click();
  return page.locator(".play").evaluate(async (play) => {
    do await new Promise(requestAnimationFrame);
    while (play.hasAttribute("data-walking"));
    return play.querySelector(".orders").dataset.main;
  });
}

/** The stored link, with the hero about to die of poison and every monster poisoned too. */
function dyingLink(kills) {
  const scenario = JSON.parse(inflateSync(Buffer.from(LINK_V1.slice(2, -1), "base64url")));
  const { run } = scenario.state;
  const [hero, ...monsters] = run.fighters;
  const poison = [{ of: "poison", left: 500 }];
  Object.assign(hero, { hp: 1, mp: 0, effects: poison });
  for (const monster of monsters.filter(({ hp }) => hp > 0))
    Object.assign(monster, { wait: 900, effects: poison });
  Object.assign(run, { kills, pack: [] });
  return `1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}z`;
}

for (const [width, height] of [
  [375, 667],
  [740, 360],
]) {
  test(`the whole turn fits ${width}×${height}, and the main button offers the potion`, async ({
    page,
    open,
  }) => {
    const fits = async () => {
      for (const part of [".hero-bar", ".map", ".orders", ".choices .own", "[data-ability=potion]"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    };
    await page.setViewportSize({ width, height });
    await open("view=castle&seed=3");
    await fits();
    await expect(page.locator("[data-class=assassin]")).toContainText("Frágil, mas mortal");
    await page.locator("[data-class=archer]").click();
    const place = await action(page, "main").boundingBox();
    for (let presses = 0; presses < 20 && (await pressMain(page)) !== "heal"; presses++);
    await expect(page.locator("[data-gauge=hp]")).toContainText("1/50");
    await expect(action(page, "main")).toHaveText("Usar Poção");
    await fits();
    expect(await action(page, "main").boundingBox()).toEqual(place);
    await pressMain(page);
    await expect(page.locator("[data-ability=potion]")).toContainText("×2");
  });
}

test("a death names its own cause, and only the player's own run sets a best", async ({ page, open }) => {
  await open(`#${dyingLink(9)}`);
  await action(page, "wait").click();
  await expect(page.locator("[data-cause]")).toHaveText("Cavaleiro perde 3 PV por veneno.");
  await expect(page.locator(".ending .best")).toContainText("veio de um link");

  await page.goto("about:blank");
  await open(`#${dyingLink(0)}`);
  await action(page, "wait").click();
  await expect(page.locator(".ending .best")).toContainText("Este é o seu recorde");
  await page.reload();
  await action(page, "main").click();
  await expect(page.locator("dialog [data-class=knight]")).toContainText("Recorde: 1 de 3 relíquias");
  await expect(page.locator("dialog [data-class=archer]")).not.toContainText("Recorde");
});

test("a refused castle number starts nothing, and an abandoned run comes back", async ({ page, open }) => {
  await open(`#${LINK_V1}`);
  await action(page, "new-run").click();
  await type(page, "castle-seed", "2,5");
  await action(page, "start").click();
  await expect(page.locator("dialog .notice")).toContainText("Corrija “Número do castelo”");
  await type(page, "castle-seed", 50);
  await action(page, "start").click();
  await expect(page.locator(".extras")).toContainText("Castelo nº 50 · Turno 0");
  await page.locator(".notice").getByRole("button", { name: "Desfazer" }).click();
  await expect(page.locator(".relics .held")).toHaveCount(1);
});

test("edited stats are marked, explained and wholly reset", async ({ page, open }) => {
  const [mark, knights] = [page.locator(".hero-bar .changed"), page.locator("[data-note=knights]")];
  await open("view=castle&seed=1");
  await tab(page, CLASSES).click();
  await type(page, "knight-attack", 41);
  await tab(page, DUEL).click();
  await expect(page.locator(".working").first()).toBeVisible();
  await expect(knights).toHaveCount(0);
  await tab(page, PLAY).click();
  await action(page, "wait").click();
  await expect(mark).toBeVisible();

  await tab(page, CLASSES).click();
  await type(page, "wizard-hp", 101);
  await action(page, "reset-stats").click();
  await expect(field(page, "wizard-hp")).toHaveValue("65");
  await expect(page.locator(".notice").getByRole("button", { name: "Desfazer" })).toBeInViewport();
  await type(page, "archer-agility", 20);
  await tab(page, DUEL).click();
  await field(page, "distance").selectOption({ index: 5 });
  await expect(knights).toContainText("Pelos números publicados");
  await expect(page.locator("[data-dip=agility]")).toContainText(
    "Com só Agilidade 15, Arqueiro venceria mais",
  );
  // The run under way keeps the stats that it began with.
  await tab(page, PLAY).click();
  await expect(mark).toBeVisible();
});

test("the first duel is close, and an evasion that loses more says why", async ({ page, open }) => {
  await open("view=castle&seed=1&lang=en");
  await tab(page, DUEL).click();
  await expect(page.locator("[data-wins=first]")).toHaveText(/^[45]\d/);
  await field(page, "distance").selectOption({ index: 5 });
  await tab(page, CLASSES).click();
  await type(page, "archer-evasion", 60);
  await tab(page, DUEL).click();
  await expect(page.locator("[data-dip=evasion]")).toContainText(
    /the Knight turns to Whirlwind more: .* It is an area attack/,
  );
});

test("a scenario of version 2 opens with its previous run", async ({ page, open }) => {
  await open("view=castle");
  await action(page, "scenarios").click();
  await field(page, "backup-file").setInputFiles(SCENARIO_V2);
  await expect(page.locator(".extras")).toContainText("Castelo nº 50 · Turno 0");
  await page.keyboard.press("Escape");
  await action(page, "previous-run").click();
  await expect(page.locator(".extras")).toContainText("Castelo nº 5 ·");
  await expect(page.locator(".relics .held")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  /** Taps one spot, whatever comes under it. The page's timers stand still, but for `gapMs` after each tap. */
  async function drum(page, button, taps, gapMs) {
    const { x, y, width, height } = await button.boundingBox();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    for (let tap = 0; tap < taps; tap++) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.clock.runFor(gapMs);
    }
    await page.clock.resume();
  }

  test("taps that go on after a death leave the ending, and the run outlasts the next", async ({
    page,
    open,
  }) => {
    await page.clock.install();
    await open(`#${dyingLink(9)}`);
    await expect(page.locator("[data-part=intro]")).toBeInViewport();
    await drum(page, action(page, "main"), 5, 900);
    await expect(page.locator("[data-ending=lost]")).toBeVisible();
    await expect(page.locator("dialog[open]")).toHaveCount(0);

    await expect(action(page, "main")).toBeEnabled();
    await drum(page, action(page, "main"), 3, 300);
    await expect(page.locator("dialog[open]")).toHaveCount(1);
    await expect(page.locator(".extras")).toContainText("Castelo nº 5 ·");
    await page.keyboard.press("Escape");

    await action(page, "new-run").tap();
    await type(page, "castle-seed", 50);
    await action(page, "start").tap();
    await expect(page.locator(".extras")).toContainText("Castelo nº 50 · Turno 0");
    for (const part of [".hero-bar", ".map"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await expect(action(page, "main")).toBeFocused();

    await action(page, "wait").tap();
    await page.reload();
    await action(page, "previous-run").tap();
    await expect(page.locator("[data-cause]")).toBeInViewport();
    await expect(page.locator(".castle-log")).toContainText("veneno");
    await action(page, "previous-run").tap();
    await expect(page.locator(".extras")).toContainText("Castelo nº 50 · Turno 1");
  });

  test("a double tap leaves the gate open and untouched", async ({ page, open }) => {
    await page.clock.install();
    await open("view=castle&seed=5");
    await tab(page, CLASSES).tap();
    for (const stat of ["attack", "defense"]) await type(page, `knight-${stat}`, 100);
    await tab(page, PLAY).tap();
    for (let presses = 0; presses < 60 && (await pressMain(page)) !== "gate"; presses++);
    const turn = await page.locator(".play").getAttribute("data-turn");
    await drum(page, action(page, "main"), 2, 200);
    await expect(page.locator(".lock")).toBeVisible();
    await expect(page.locator(".play")).toHaveAttribute("data-turn", turn);
  });
});
