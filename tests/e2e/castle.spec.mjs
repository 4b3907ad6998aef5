import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expectAccessible } from "./support/axe.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";

const LINK_V1 = readFileSync(new URL("../fixtures/castle-link-v1.txt", import.meta.url), "utf8").trim();
const RUNES = ["Sol", "Lua", "Estrela", "Gota"];

const named = (page, kind, name) => page.locator(`[data-${kind}="${name}"]`);
const tab = (page, index) => named(page, "field", "tab").locator("button").nth(index);
const [PLAY, CLASSES, DUEL] = [0, 1, 2];

async function setStat(page, name, value) {
  await named(page, "field", name).fill(String(value));
  await named(page, "field", name).press("Enter");
}

/** What a player sees once the hero has stopped walking. */
const look = (page) =>
  page.locator(".view").evaluate(async (view) => {
    const find = (selector) => view.querySelector(selector);
    do await new Promise(requestAnimationFrame);
    while (find("[data-walking]"));
    const [hp, maxHp] = find("[data-gauge=hp]").textContent.match(/\d+/g).map(Number);
    const ready = [...view.querySelectorAll(".choice:not([aria-disabled])")].map((choice) => ({
      ability: choice.dataset.ability,
      damage: Number(/(\d+) de dano/.exec(choice.textContent)?.[1] ?? 0),
    }));
    const [main, alarm] = [find(".orders").dataset.main, find(".alarm")?.textContent ?? ""];
    return { main, alarm, ready, isHurt: hp * 2 < maxHp, relics: view.querySelectorAll(".held").length };
  });

/** The touches that open the gate on show, or a guess where the clues leave a choice. */
async function solution(page, attempt) {
  const lit = await page
    .locator("[data-touch]")
    .evaluateAll((all) => all.map((each) => each.ariaPressed === "true"));
  if (lit.length === 5) {
    const sets = Array.from({ length: 32 }, (_, bits) =>
      [0, 1, 2, 3, 4].filter((index) => (bits >> index) & 1),
    );
    const flips = (set, at) =>
      set.filter((index) => [0, 1, 4].includes((index - at + 5) % 5)).length % 2 === 1;
    return sets.find((set) => lit.every((isLit, at) => isLit !== flips(set, at)));
  }
  const clues = (await page.locator("dialog li").allTextContents()).map((clue) =>
    clue.split(" vem logo depois de "),
  );
  const orders = Array.from({ length: 256 }, (_, code) => [0, 2, 4, 6].map((shift) => (code >> shift) & 3));
  const fits = (order) =>
    new Set(order).size === 4 &&
    clues.every(
      ([after, before]) => order.indexOf(RUNES.indexOf(after)) === order.indexOf(RUNES.indexOf(before)) + 1,
    );
  const possible = orders.filter(fits);
  return possible[attempt % possible.length];
}

/** `press` works a button as a finger or a keyboard would. Gives the last thing seen. */
async function play(page, press, isDone) {
  let attempts = 0;
  for (let decisions = 0; decisions < 400; decisions++) {
    const seen = await look(page);
    if (isDone(seen) || seen.main === "again") return seen;
    const potion = seen.isHurt && seen.ready.find(({ ability }) => ability === "potion");
    const choice =
      potion || seen.ready.filter(({ damage }) => damage > 0).sort((a, b) => b.damage - a.damage)[0];
    if (seen.alarm.includes("à frente")) await press(named(page, "action", "wait"));
    else if (choice && seen.main !== "dodge") await press(named(page, "ability", choice.ability));
    else await press(named(page, "action", "main"));
    if (seen.main === "gate" && !choice) {
      await page.locator(".lock").waitFor();
      for (const index of await solution(page, attempts++)) await press(named(page, "touch", index));
      await look(page);
      await page.keyboard.press("Escape");
    }
  }
  throw new Error("The run went nowhere.");
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true });

  test("a Knight plays to a relic by touch, and the run survives a reload", async ({ page, open }) => {
    await open("view=castle&seed=5");
    const { relics } = await play(
      page,
      (button) => button.tap(),
      (seen) => seen.relics === 1,
    );
    expect(relics).toBe(1);
    await expect(page.locator(".tidings")).toContainText("Espada do Poder");
    await expect(named(page, "ability", "powerStrike")).toBeVisible();
    await expect(page.locator(".castle-log")).toContainText("ataque 35 × 160% (técnica) → 56");

    const before = await page.locator(".journal, .extras, .hero-bar").allTextContents();
    await page.reload();
    await expect(page.locator(".held")).toHaveCount(1);
    expect(await page.locator(".journal, .extras, .hero-bar").allTextContents()).toEqual(before);
  });

  test("a tap on a cell walks there, and a refusal says why", async ({ page, open }) => {
    await open("view=castle&seed=3");
    await named(page, "class", "wizard").tap();
    await expect(named(page, "gauge", "mp")).toContainText("90/90");
    await expect(page.locator("[data-around]")).toContainText("Erva: 2 leste, 1 sul");
    const { width, height } = await page.locator(".map-surface").boundingBox();
    const cell = Math.min(width, height) / 13;
    await page.locator(".map-surface").tap({ position: { x: width / 2 + 2 * cell, y: height / 2 + cell } });
    await expect(page.locator(".castle-log")).toContainText("Feiticeiro pega Erva.");
    await named(page, "ability", "fireball").tap({ force: true });
    await expect(page.locator(".alarm")).toHaveText("Não há inimigo à vista para atacar.");
    await expect(named(page, "gauge", "mp")).toContainText("90/90");
  });

  for (const lang of ["pt-BR", "en"]) {
    for (const theme of ["light", "dark"]) {
      test(`each tab and dialog fits and passes axe: ${lang}, ${theme}`, async ({ page, open }) => {
        await open(`view=castle&seed=5&lang=${lang}&theme=${theme}`);
        await checkAccess(page, ".class-picker");
        await tab(page, CLASSES).tap();
        for (const summary of await page.locator(".view summary").all()) await summary.tap();
        await checkAccess(page, ".stat-list");
        await tab(page, DUEL).tap();
        await checkAccess(page, "[data-side=first]");

        await open(`lang=${lang}&theme=${theme}#${LINK_V1}`);
        await named(page, "action", "wait").tap();
        await checkAccess(page, "[data-target]");
        for (const opener of ["[data-action=sheet]", "[data-action=new-run]", ".journal .mark"]) {
          await page.locator(opener).tap();
          await checkAccess(page, "dialog .stack");
          await page.keyboard.press("Escape");
        }
      });
    }
  }
});

async function checkAccess(page, shown) {
  await expect(page.locator(shown).first()).toBeVisible();
  await expectAccessible(page);
  for (const box of [".view", "dialog"])
    expect(await page.locator(box).evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
}

test("a strengthened hero wins by keyboard, through both gates and the spikes", async ({ page, open }) => {
  await open("view=castle&seed=5");
  await tab(page, CLASSES).press("Enter");
  for (const stat of ["attack", "defense", "agility", "intellect"])
    await setStat(page, `knight-${stat}`, 100);
  await tab(page, PLAY).press("Enter");
  const locks = new Set();
  const press = async (button) => {
    const lock =
      (await page.locator(".lock").count()) > 0 && (await page.locator(".lock").getAttribute("class"));
    if (lock && !locks.has(lock)) await checkAccess(page, ".lock");
    if (lock) locks.add(lock);
    await button.press("Enter");
  };
  expect((await play(page, press, () => false)).relics).toBe(3);
  expect(locks.size).toBe(2);
  await checkAccess(page, "[data-ending=won]");

  await named(page, "action", "main").press("Enter");
  await named(page, "class", "assassin").press("Enter");
  await named(page, "action", "retry").press("Enter");
  await expect(page.locator(".extras")).toContainText("Castelo nº 5 · Turno 0");
  await expect(named(page, "ability", "setTrap")).toBeVisible();
});

test("keys act only while the map has focus", async ({ page, open }) => {
  await open("view=castle&seed=3");
  await named(page, "class", "assassin").click();
  for (const key of ["ArrowRight", "d", "5"]) await page.keyboard.press(key);
  await look(page);
  await expect(page.locator("[data-around]")).toContainText("Erva: 2 leste, 1 sul");

  await page.locator(".map-surface").focus();
  for (const key of ["5", "ArrowRight", "c"]) await page.keyboard.press(key);
  await expect(page.locator("[data-around]")).toContainText("Sua armadilha: 2 oeste, 1 norte");
  await expect(page.locator("[data-speech]")).toHaveText("Assassino pega Erva.");
});

test("the sheets mark each number, and an edit reaches the duel", async ({ page, open }) => {
  await open("view=castle");
  await tab(page, CLASSES).click();
  await expect(page.locator(".stat-table .published")).toHaveCount(8);
  await expect(page.locator(".stat-table .assumed")).toHaveCount(28);
  await setStat(page, "knight-attack", 101);
  await expect(page.locator(".stat-table")).toContainText("Deve ir de 0 a 100, e não 101.");
  await tab(page, DUEL).click();
  await expect(page.locator(".notice")).toContainText("Corrija “Cavaleiro: Ataque”");
  await expect(named(page, "field", "knight-attack")).toBeFocused();
  await setStat(page, "knight-attack", 35);

  await tab(page, DUEL).click();
  await named(page, "action", "knights").click();
  const damage = named(page, "side", "first").locator("[data-step=excess] td");
  await expect(damage).toHaveText(["35 − 40", "0"]);

  await tab(page, CLASSES).click();
  await setStat(page, "knight-attack", 50);
  await expect(page.locator(".stat-table .changed")).toHaveCount(1);
  await tab(page, DUEL).click();
  await expect(damage).toHaveText(["50 − 40", "10"]);
  await tab(page, CLASSES).click();
  await named(page, "action", "reset-stats").click();
  await expect(named(page, "field", "knight-attack")).toHaveValue("35");
});

test("a link of version 1 opens whole, and sharing it again stays short", async ({ page, open }) => {
  await open(`#${LINK_V1}`);
  await expect(page.locator(".relics")).toHaveAttribute("aria-label", "Relíquias: 1 de 3. Espada do Poder");
  await expect(page.locator(".extras")).toContainText("Castelo nº 5");
  await expect(page.locator("[data-target]")).toBeVisible();
  expect((await shareLink(page)).length).toBeLessThan(2000);
  await tab(page, CLASSES).click();
  await expect(named(page, "field", "wizard-hp")).toHaveValue("80");
  await tab(page, DUEL).click();
  await expect(named(page, "field", "second")).toHaveValue("Lich");
});

test("a tampered link is refused in Portuguese, and the page stays usable", async ({ page, open }) => {
  const scenario = JSON.parse(inflateSync(Buffer.from(LINK_V1.slice(2, -1), "base64url")));
  scenario.state.run.fighters[0].at.x = -7;
  await open(`view=castle#1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}z`);
  await expect(page.locator(".notice.error")).toContainText("A partida salva está danificada.");
  await expect(page.locator(".class-picker")).toBeVisible();
});

test("in an article with a strict CSP, it opens the seed's castle and stores nothing", async ({
  page,
  site,
}) => {
  const body =
    '<!doctype html><div class="bingo-book" data-view="castle" data-lang="pt-BR" data-seed="3"></div><script src="pkg/embed.js"></script>';
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const complaints = [];
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && complaints.push(message.text()),
  );
  await page.route(`${site}article`, (route) => route.fulfill({ contentType: "text/html", headers, body }));
  await page.goto(`${site}article`);
  await named(page, "action", "main").click();
  await expect(page.locator(".castle-log")).toContainText("Cavaleiro pega Erva.");
  await page.reload();
  await expect(page.locator(".extras")).toContainText("Castelo nº 3 · Turno 0");
  for (const index of [CLASSES, DUEL]) await tab(page, index).click();
  await expect(page.locator(".working").first()).toBeVisible();
  expect(complaints).toEqual([]);
});
