import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.mjs";
import { action, entry, field, fighter, fill, move, preview, tab } from "./support/city.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";

const LINK_V1 = readFileSync(new URL("../fixtures/city-link-v1.txt", import.meta.url), "utf8").trim();

test("a battle from set-up to the copied result: the forum's 543", async ({ page, open, clipboard }) => {
  await open("view=city");
  await tab(page, "setup").click();
  await action(page, "add-player").click();
  await fill(entry(page, "player-2"), { name: "[b]Caio", attack: 507 });
  await fill(entry(page, "group-0"), { count: 40, defense: 50, hp: 100 });
  await action(page, "to-battle").click();
  await field(page, "leader").getByText("[b]Caio").click();
  await expect(preview(page)).toContainText("12 × 3 = 36; 7 ÷ 3 = 2 ki cada; 36 + 507 ATK − 50 DEF = 493");
  await action(page, "confirm").click();
  await expect(page.locator(".result h3")).toHaveText("Vitória na rodada 1");

  // 40 EXP and 200 SP among three, the leader first.
  await action(page, "copy-text").click();
  await expect.poll(clipboard).toContain("［b］Caio lidera Kamehameha com Ana e Beto: 12 × 3 = 36;");
  expect(await clipboard()).toContain(
    [
      "Saibaman: 40 de 40 derrotados, 1 EXP cada",
      "Ana: 13 EXP, 67 SP, 800 HP, 23 Ki",
      "Beto: 13 EXP, 66 SP, 1.000 HP, 18 Ki",
      "［b］Caio: 14 EXP, 67 SP, 1.000 HP, 18 Ki",
    ].join("\n"),
  );

  await fill(page, { expEach: 7 });
  await action(page, "copy-bbcode").click();
  await expect.poll(clipboard).toContain("[tr][td]［b］Caio[/td][td]94[/td][td]67[/td]");
  expect(await clipboard()).toContain("[b]Rodada 1[/b]\n［b］Caio lidera");
  await field(page, "scope").getByText("Só o resultado").click();
  await action(page, "copy-text").click();
  await expect.poll(clipboard).not.toContain("lidera");
});

test("level 3 and a fourth player are refused with the rule", async ({ page, open }) => {
  await open("view=city");
  await tab(page, "setup").click();
  await fill(entry(page, "player-0"), { level: 3 });
  await expect(entry(page, "player-0")).toContainText("A Cidade só admite jogadores de nível 4 ou mais");
  await action(page, "add-player").click();
  await expect(entry(page, "player-2")).toBeVisible();
  await action(page, "add-player").click();
  await expect(page.locator(".notice")).toContainText("A Cidade admite no máximo 3 jogadores por vez");
  await expect(page.locator("[data-entry^=player]")).toHaveCount(3);
});

test("an illegal action says why and spends nothing; a legal one undoes and redoes", async ({
  page,
  open,
}) => {
  await open("view=city");
  await expect(preview(page)).toContainText("12 × 2 = 24; 7 ÷ 2 = 3 ki cada; 24 + 50 ATK − 30 DEF = 44");
  await move(page, 1).click();
  await field(page, "ally-1").uncheck();
  await expect(preview(page)).toContainText("Falta ki: Ana tem 25 e precisa de 30.");
  await action(page, "confirm").click({ force: true });
  await field(page, "ally-1").check();
  await expect(fighter(page, "players-0")).toContainText("25/25");
  await action(page, "confirm").click();
  await expect(fighter(page, "players-0")).toContainText(/650\/800\s*Ki\s*10\/25/);
  await action(page, "undo").click();
  await expect(fighter(page, "players-0")).toContainText(/800\/800\s*Ki\s*10\/25/);
  await action(page, "undo").click();
  await expect(fighter(page, "players-0")).toContainText(/800\/800\s*Ki\s*25\/25/);
  await action(page, "redo").click();
  await expect(fighter(page, "enemies-0")).toContainText("100/200");
});

test("the game master plays the NPCs and marks dodges", async ({ page, open }) => {
  await open("view=city&lang=en");
  await field(page, "autoNpcs").uncheck();
  await move(page, "plain").click();
  await field(page, "dodged").check();
  await action(page, "confirm").click();
  await expect(page.locator(".turn h3")).toHaveText("Beto to act");
  await expect(preview(page)).toContainText("level 4 against 2: 1 blow");
  await action(page, "confirm").click();
  await expect(field(page, "attacks-1")).toHaveValue("74");
  await fill(page, { "attacks-0": 100 });
  await expect(preview(page)).toContainText("one attack for each enemy standing: 149, not 174");
  await fill(page, { "attacks-1": 49, "dodges-0": 10 });
  await expect(preview(page)).toContainText("Ana: 30 ATK − 28 DEF = 2; (100 − 10 dodges) × 2 = 180");
  await action(page, "confirm").click();
  await expect(fighter(page, "players-0")).toContainText("620/800");
  await expect(page.locator(".log")).toContainText("Dodged: no damage.");
});

test("a technique added in mid-battle is used, after a ki explosion", async ({ page, open }) => {
  await open("view=city");
  await move(page, 2).click();
  await action(page, "confirm").click();
  await expect(page.locator(".log")).toContainText("Saibaman perde a vez pela explosão de ki");
  await tab(page, "setup").click();
  await action(page, "add-technique").click();
  await fill(entry(page, "technique-4"), { name: "<i>Kienzan", attack: 100 });
  await tab(page, "battle").click();
  await move(page, 4).click();
  await action(page, "confirm").click();
  await expect(page.locator(".log")).toContainText("Ana lidera <i>Kienzan com Beto");
  await expect(fighter(page, "enemies-0")).toContainText("149 de 150 de pé");
});

for (const [count, standing] of [
  [150, "0 de 150"],
  [1500, "0 de 1.500"],
]) {
  test(`a crowd of ${count} thins in the scene`, async ({ page, open }) => {
    const greenPixels = () =>
      page.locator(".scene canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter(
          (red, at) => at % 4 === 0 && data[at + 1] > red + 40 && data[at + 1] > data[at + 2] + 40,
        ).length;
      });
    await open("view=city");
    await tab(page, "setup").click();
    await fill(entry(page, "group-0"), { count, hp: 80, attack: 0 });
    await tab(page, "battle").click();
    const fresh = await greenPixels();
    await action(page, "confirm").click();
    await expect.poll(greenPixels).toBeLessThan(fresh * 0.7);
    await action(page, "confirm").click();
    await expect(page.locator(".scene canvas")).toHaveAttribute("aria-label", `Saibaman: ${standing} de pé`);
    expect(await greenPixels()).toBeLessThan(fresh * 0.1);
  });
}

test("the calculator needs no battle", async ({ page, open }) => {
  await open("view=city");
  await tab(page, "sums").click();
  const strike = page.locator("[data-answer=strike]");
  await action(page, "forum-example").click();
  await expect(strike).toContainText("493 de dano por alvo");
  await expect(strike).toContainText("36 + 507 ATK = 543; 543 − 50 DEF = 493");
  await field(page, "addLeaderAttack").uncheck();
  await expect(strike).toContainText("36 − 50 DEF → 0");
  const levelFour = page.locator(".blows tbody tr").first().locator("td");
  await expect(levelFour).toHaveText(["1", "1", "1", "2", "3*", "4*", "5*", "6*"]);
  await field(page, "extraBlow").check();
  await expect(levelFour).toHaveText(["1", "1", "2*", "3*", "4*", "5*", "6*", "7*"]);
  await fill(page, { playerLevel: 990, enemyLevel: 999 });
  await expect(page.locator("[data-answer=blows]")).toHaveText("nível 990 contra 999: 10 golpes");
});

test("an assumed mark opens its switch", async ({ page, open }) => {
  await open("view=city");
  await page.getByRole("button", { name: "suposto: ATK do líder na conta" }).click();
  await field(page, "addLeaderAttack").uncheck();
  await page.keyboard.press("Escape");
  await expect(preview(page)).toContainText("24 − 30 DEF → 0");
});

test("a link is short and brings back the battle with its log", async ({ page, open }) => {
  await open("view=city");
  await action(page, "confirm").click();
  const link = await shareLink(page);
  expect(link.length).toBeLessThan(900);
  await action(page, "restart").click();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".log")).toContainText("Cada Saibaman fica com 156 HP.");
});

test("a link of version 1 opens, on the page and in an embed", async ({ page, open, site }) => {
  await open(`view=city#${LINK_V1}`);
  await expect(fighter(page, "players-0")).toContainText("470/800");
  const body = `<!doctype html><div class="bingo-book" data-view="city" data-lang="pt-BR" data-scenario="${LINK_V1}"></div><script src="pkg/embed.js"></script>`;
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await page.route(`${site}article`, (route) => route.fulfill({ contentType: "text/html", headers, body }));
  await page.goto(`${site}article`);
  await move(page, "plain").click();
  await action(page, "confirm").click();
  await expect(fighter(page, "enemies-0")).toContainText("148 de 150 de pé");
});

test("the example is won by keyboard alone, and the focus follows", async ({ page, open }) => {
  await open("view=city");
  const confirm = action(page, "confirm");
  while (!(await confirm.evaluate((button) => button.matches(":focus")))) await page.keyboard.press("Tab");
  for (let round = 1; round <= 5; round++) {
    await expect(page.locator(".scene .round")).toHaveText(`Rodada ${round}`);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "Vitória na rodada 5" })).toBeFocused();
});

test.describe("on a narrow phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, reducedMotion: "reduce" });

  test("Confirmar is on the first screen, and the scene in sight while confirming", async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await open("view=city");
    await expect(action(page, "confirm")).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 320, height: 640 });
    await preview(page).scrollIntoViewIfNeeded();
    await action(page, "confirm").tap();
    await expect(page.locator(".scene")).toContainText("Rodada 2");
    await expect(page.locator(".scene")).toBeInViewport({ ratio: 1 });
  });

  for (const lang of ["pt-BR", "en"]) {
    for (const theme of ["light", "dark"]) {
      test(`every panel fits and passes axe: ${lang}, ${theme}`, async ({ page, open }) => {
        const check = async (shown) => {
          await expect(page.locator(shown).first()).toBeVisible();
          await expectAccessible(page);
          expect(await page.locator(".view").evaluate((view) => view.scrollWidth - view.clientWidth)).toBe(0);
        };
        await open(`view=city&lang=${lang}&theme=${theme}`);
        await check(".moves");
        await tab(page, "sums").tap();
        await check(".blows");
        await tab(page, "rules").tap();
        await check(".roster");
        await tab(page, "setup").tap();
        await fill(entry(page, "player-0"), { name: "W".repeat(30), hp: 1_000_000, level: 3 });
        await fill(entry(page, "technique-0"), { name: "M".repeat(30) });
        await action(page, "add-group").tap();
        await check("[data-entry=group-1]");
        await fill(entry(page, "player-0"), { level: 4 });
        await action(page, "to-battle").tap();
        await field(page, "autoNpcs").tap();
        await check("[data-field=leader]");
        await action(page, "confirm").tap();
        // Until Confirmar is back, a tap near it is the second half of a double tap.
        await expect(field(page, "dodges-0")).toBeVisible();
        await expect(action(page, "confirm")).toBeEnabled();
        await fill(page, { "dodges-0": 999 });
        await check(".refused");
        await action(page, "stop").tap();
        await check(".result");
        await tab(page, "result").tap();
        await fill(page, { "quick-player-0": "W".repeat(30), "quick-count": 1_000_000 });
        await action(page, "credit").tap();
        await check(".characters table");
        await page.locator(".characters tbody button").tap();
        await check(".gains");
      });
    }
  }
});
