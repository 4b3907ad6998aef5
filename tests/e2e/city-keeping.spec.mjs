// A battle lasts days: what was played, posted and added up outlasts reloads, links and second thoughts.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { action, entry, field, fighter, fill, move, preview, tab } from "./support/city.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const LINK_V1 = readFileSync(fixture("city-link-v1.txt"), "utf8").trim();

const notice = (page) => page.locator(".notice");
const rosterRows = (page) => page.locator(".characters tbody tr");

async function press(page, ...names) {
  for (const name of names) {
    // Unlike a click, a key does not wait for the redraw that may replace its button.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await action(page, name).press("Enter");
  }
}

async function visit(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

test("an ended battle goes on after a reload, and every turn undoes as it did before", async ({
  page,
  open,
}) => {
  await open("view=city");
  await press(page, "confirm", "confirm", "stop");
  await expect(notice(page).getByRole("button", { name: "Desfazer" })).toBeVisible();
  await page.reload();
  await press(page, "resume");
  await expect(action(page, "confirm")).toBeFocused();
  await press(page, "undo");
  for (const [step, ana] of [
    ["A batalha foi encerrada", /500\/800\s*Ki\s*19/],
    ["Os inimigos responderam", /650\/800\s*Ki\s*19/],
    ["Um turno da rodada 2", /650\/800\s*Ki\s*22/],
    ["Os inimigos responderam", /800\/800\s*Ki\s*22/],
    ["Um turno da rodada 1", /800\/800\s*Ki\s*25/],
  ]) {
    await press(page, "undo");
    await expect(notice(page)).toHaveText(`Desfeito: “${step}”.`);
    await expect(fighter(page, "players-0")).toContainText(ana);
    // Coming back to the battle plays nothing by itself.
    await tab(page, "rules").click();
    await tab(page, "battle").click();
  }
  await expect(action(page, "undo")).toBeDisabled();
  await press(page, "redo", "redo", "redo");
  await page.reload();
  await expect(page.locator("[data-part=npcs-wait]")).toBeVisible();
  await fill(page, { "dodges-0": 75 });
  await press(page, "confirm");
  await expect(fighter(page, "players-0")).toContainText("650/800");
});

test("the opening after a restart is a step of its own, and typed dodges count", async ({ page, open }) => {
  const openings = page.locator(".log").getByText("Ataque de Krillin");
  await open("view=city");
  await tab(page, "setup").click();
  await field(entry(page, "group-0"), "enemy").selectOption("Krillin (chefe)");
  await tab(page, "battle").click();
  await press(page, "confirm", "restart", "undo");
  await expect(notice(page)).toContainText("Os inimigos atacaram primeiro");
  await expect(openings).toHaveCount(0);
  await press(page, "undo");
  await expect(openings).toHaveCount(2);

  await press(page, "undo");
  await field(page, "autoNpcs").uncheck();
  for (const refused of ["2,5", 2]) {
    await fill(page, { "dodges-1": refused });
    await field(page, "autoNpcs").click();
    await expect(notice(page)).toContainText(/Corrija|não pode esquivar/);
    await expect(field(page, "autoNpcs")).not.toBeChecked();
  }
  await fill(page, { "dodges-1": 1 });
  await field(page, "autoNpcs").check();
  await expect(page.locator(".log")).toContainText("(1 − 1 esquiva) × 148 = 0");
});

test("a battle counts once, from whichever link, and under the roster's names", async ({ page, open }) => {
  await open("view=city");
  const setupLink = await shareLink(page);
  await move(page, "plain").click();
  await press(page, "confirm");
  const link = await shareLink(page);
  await press(page, "stop", "credit");
  await visit(page, link);
  await press(page, "stop");
  await expect(action(page, "credit")).toHaveText("Somado ao placar");

  await tab(page, "result").click();
  await rosterRows(page).getByText("Ana").click();
  await fill(page.locator("dialog"), { character: "Aninha" });
  await page.keyboard.press("Escape");
  await tab(page, "setup").click();
  await fill(entry(page, "player-1"), { name: "Roberto" });
  await tab(page, "battle").click();
  await fill(page, { expEach: 9 });
  await press(page, "credit");
  await expect(notice(page)).toContainText("Aninha agora tem 9 EXP, 5 SP.");

  // The same moves from the same set-up are another battle.
  await visit(page, setupLink);
  await move(page, "plain").click();
  await press(page, "confirm", "stop");
  await expect(action(page, "credit")).toHaveText("Somar ao placar");
  await tab(page, "result").click();
  await expect(rosterRows(page)).toHaveText([/Aninha\s*9\s*5/, /Roberto/]);
});

test("an earlier release's link warns of its twin, and opens with Ana and ana", async ({
  page,
  open,
  site,
}) => {
  await open(`#${LINK_V1}`);
  await press(page, "stop", "credit");
  await visit(page, `${site}#${LINK_V1}`);
  await press(page, "stop");
  await expect(page.locator(".result .note")).toContainText("já tem uma luta igual");
  await expect(action(page, "credit")).toHaveText("Somar outra vez");

  const scenario = JSON.parse(inflateSync(Buffer.from(LINK_V1.slice(2, -1), "base64url")));
  scenario.state.battle.players[1].name = "ana";
  await visit(page, `${site}#1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}z`);
  await press(page, "stop", "credit");
  await expect(notice(page)).toContainText("“Ana” e “ana” são o mesmo personagem");
});

test("a roster of version 2 opens, and removing a fight leaves no total below 0", async ({ page, open }) => {
  await open("view=city");
  await action(page, "scenarios").click();
  await field(page, "backup-file").setInputFiles(fixture("roster-v2.json"));
  await expect(page.locator("dialog .notice")).toContainText(/import/i);
  await page.keyboard.press("Escape");
  await tab(page, "result").click();
  await expect(rosterRows(page)).toHaveText([/Aninha\s*150\s*504/]);
  await rosterRows(page).getByText("Aninha").click();
  await page.getByRole("button", { name: "Remover vs 150 Saibaman" }).press("Enter");
  await expect(notice(page)).toContainText("O ajuste do mestre diminuiu");
  await expect(field(page, "total-sp")).toHaveValue("0");
  await notice(page).getByRole("button", { name: "Desfazer" }).click();
  await expect(field(page, "total-sp")).toHaveValue("504");
});

test("no button drops a refused value, and no team holds one character twice", async ({ page, open }) => {
  const refused = page.locator("[aria-invalid=true]");
  await open("view=city");
  await tab(page, "setup").click();
  await fill(entry(page, "player-1"), { attack: 700 });
  await press(page, "add-player");
  await expect(field(entry(page, "player-1"), "attack")).toBeFocused();
  await fill(entry(page, "player-1"), { attack: 70 });
  await fill(entry(page, "player-0"), { name: " BETO" });
  await expect(entry(page, "player-0")).toContainText("“BETO” e “Beto” são o mesmo personagem");
  await press(page, "add-player", "add-group");
  await action(entry(page, "player-2"), "remove").press("Enter");
  await expect(notice(page)).toContainText("Corrija “Nome”");
  await expect(refused).toHaveValue(" BETO");
  await action(entry(page, "player-0"), "remove").press("Enter");
  await expect(refused).toHaveCount(0);
  await expect(field(entry(page, "player-1"), "attack")).toHaveValue("70");

  await tab(page, "result").click();
  await press(page, "add-fighter");
  await fill(page, { "quick-player-1": "ana" });
  await press(page, "add-fighter");
  await tab(page, "battle").click();
  await expect(refused).toHaveValue("ana");
});

test("the next post follows undo, redo and links, and names stay text", async ({ page, open, clipboard }) => {
  const copied = async (name = "copy-text") => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await press(page, name);
    await expect.poll(clipboard).not.toBe("");
    return clipboard();
  };
  const rounds = async () => (await copied()).match(/Rodada \d/g);
  const news = () => field(page, "scope").getByText("Desde o último post").click();
  const hint = page.locator(".posting .hint");
  await open("view=city");
  await press(page, "confirm");
  const unposted = await shareLink(page);
  await news();
  await copied();
  await press(page, "confirm");
  expect(await rounds()).toEqual(["Rodada 2"]);
  await press(page, "undo", "undo");
  await expect(hint).toContainText("já postado foi desfeito");
  await press(page, "redo", "redo");
  await expect(hint).toContainText("Nada novo");
  await press(page, "undo", "undo", "confirm");
  await expect(hint).toContainText("Nada novo");
  await press(page, "confirm");
  const posted = await shareLink(page);
  await press(page, "undo", "undo", "undo", "undo");
  expect(await rounds()).toEqual(["Rodada 1"]);

  for (const [link, expected] of [
    [unposted, ["Rodada 2"]],
    [posted, ["Rodada 3", "Rodada 4"]],
  ]) {
    await visit(page, link);
    await press(page, "confirm");
    await news();
    expect(await rounds()).toEqual(expected);
  }

  await tab(page, "setup").click();
  await fill(entry(page, "player-0"), { name: "@everyone" });
  await fill(entry(page, "group-0"), { name: "**x**" });
  await fill(entry(page, "technique-0"), { name: "`k`" });
  await tab(page, "battle").click();
  await expect(preview(page)).toContainText("@everyone");
  const posts = [await copied()];
  await tab(page, "result").click();
  await fill(page, { "quick-player-0": "@everyone", "quick-name": "**x**" });
  await press(page, "credit");
  posts.push(await copied("copy-result"), await copied());
  for (const post of posts) {
    expect(post).toContain("＠everyone");
    expect(post).not.toMatch(/[@*`]/);
  }
});
