// What a game master meets around the arithmetic: results, posts, slips and second thoughts.
import { fileURLToPath } from "node:url";
import { action, entry, field, fighter, fill, move, preview, tab } from "./support/city.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";

const rosterRows = (page) => page.locator(".characters tbody tr");
const round = (page) => page.locator(".scene .round");
const chosen = (page) => page.locator("[data-move][aria-pressed=true] b");
const undoOffer = (page) => page.locator(".notice").getByRole("button", { name: "Desfazer" });

async function fightKrillin(page) {
  await tab(page, "setup").click();
  await field(entry(page, "group-0"), "enemy").selectOption("Krillin (chefe)");
  await expect(field(entry(page, "group-0"), "count")).toHaveValue("1");
  await tab(page, "battle").click();
}

test("results take one step, and add up in a roster", async ({ page, open, clipboard }) => {
  await open("view=city");
  await tab(page, "result").click();
  await fill(page, { "quick-player-0": " Zeca " });
  await action(page, "copy-result").click();
  await expect.poll(clipboard).toBe("Zeca vs 150 Saibaman: 150 EXP, 750 SP");
  await action(page, "credit").dblclick();
  await expect(rosterRows(page)).toHaveText([/Zeca\s*150\s*750/]);

  await field(page, "quick-enemy").selectOption("Krillin (chefe)");
  await fill(page, { "quick-player-0": "zeca", "quick-name": "Monge", "quick-exp": "7,5" });
  await action(page, "credit").click();
  await expect(page.locator(".notice")).toContainText("Corrija “EXP cada”");
  await fill(page, { "quick-exp": 7 });
  await expect(page.locator("[data-answer=result]")).toContainText("zeca vs 150 Monge: 1.050 EXP, 750 SP");
  await action(page, "credit").click();
  await page.reload();
  await expect(rosterRows(page)).toHaveText([/Zeca\s*1\.200\s*1\.500/]);

  // A played battle counts once, however often it is added.
  await tab(page, "battle").click();
  await move(page, "plain").click();
  await action(page, "confirm").click();
  await action(page, "stop").click();
  await action(page, "credit").click();
  await fill(page, { expEach: 9 });
  await expect(action(page, "credit")).toHaveText("Corrigir no placar");
  await action(page, "credit").click();
  await page.reload();
  await expect(action(page, "credit")).toHaveText("Somado ao placar");
  await tab(page, "result").click();
  await expect(rosterRows(page)).toHaveText([/Ana\s*9\s*5/, /Beto\s*0\s*0/, /Zeca/]);

  // A misspelt name joins the right one, and a removal can be taken back.
  await rosterRows(page).getByText("Ana").click();
  await fill(page.locator("dialog"), { character: "Zeca" });
  await expect(field(page, "total-exp")).toHaveValue("1.209");
  await fill(page, { "total-sp": 100 });
  await expect(page.locator(".gains li").first()).toContainText("+0 EXP, −1.405 SP");
  await action(page, "remove-character").click();
  await expect(rosterRows(page)).toHaveCount(1);
  await undoOffer(page).click();
  await expect(rosterRows(page)).toHaveText([/Beto/, /Zeca\s*1\.209\s*100/]);
});

test("a roster and bests of version 1 join the player's own, however often imported", async ({
  page,
  open,
}) => {
  const backup = fileURLToPath(new URL("../fixtures/roster-and-bests-v1.json", import.meta.url));
  await open("view=city");
  await tab(page, "result").click();
  await action(page, "credit").click();
  for (let imports = 0; imports < 2; imports++) {
    await action(page, "scenarios").click();
    await field(page, "backup-file").setInputFiles(backup);
    await expect(page.locator("dialog .notice")).toContainText(/import/i);
    await page.reload();
    await expect(rosterRows(page)).toHaveText([/Ana\s*250\s*1\.500/]);
  }
  await tab(page, "setup").click();
  await action(entry(page, "player-0"), "remove").click();
  await page.getByRole("button", { name: "+ Ana" }).click();
  await expect(field(entry(page, "player-1"), "hp")).toHaveValue("900");
  await open("view=castle");
  await expect(page.locator("[data-class=archer]")).toContainText("Recorde: vitória em 212 turnos");
});

test("a post holds what has happened since the last one", async ({ page, open, clipboard }) => {
  const copied = async (format) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await action(page, `copy-${format}`).click();
    await expect.poll(clipboard).not.toBe("");
    return (await clipboard()).match(/Rodada \d|Ataque de Krillin|Ana lidera \w+/g);
  };
  await open("view=city");
  await fightKrillin(page);
  await field(page, "scope").getByText("Desde o último post").click();
  expect(await copied("text")).toEqual(["Rodada 1", "Ataque de Krillin"]);
  await action(page, "confirm").click();
  const news = ["Rodada 1", "Ana lidera Kamehameha", "Rodada 2", "Ataque de Krillin"];
  expect(await copied("text")).toEqual(news);
  await page.reload();
  expect(await copied("bbcode")).toEqual(news);
  await action(page, "confirm").click();
  await copied("text");
  await action(page, "undo").click();
  await action(page, "undo").click();
  await move(page, 3).click();
  await action(page, "confirm").click();
  expect(await copied("text")).toEqual(["Rodada 2", "Ana lidera Masenko", "Rodada 3", "Ataque de Krillin"]);
});

test("a refused number holds back the battle, and no choice changes by itself", async ({ page, open }) => {
  await open("view=city");
  await move(page, 1).click();
  await tab(page, "setup").click();
  for (const [name, key, refused, good] of [
    ["group-0", "count", "2.000", 150],
    ["player-0", "attack", 700, 50],
  ]) {
    await fill(entry(page, name), { [key]: refused });
    for (const wayOut of [action(page, "to-battle"), tab(page, "battle")]) {
      await wayOut.click();
      await expect(field(entry(page, name), key)).toBeFocused();
    }
    await fill(entry(page, name), { [key]: good });
  }
  await action(entry(page, "technique-0"), "remove").click();
  await tab(page, "battle").click();
  await expect(chosen(page)).toHaveText("Genki Dama");

  await field(page, "autoNpcs").uncheck();
  await move(page, "pass").click();
  await action(page, "confirm").click();
  await expect(page.locator(".turn h3")).toHaveText("Vez de Beto");
  await expect(chosen(page)).toHaveText("Genki Dama");
  await move(page, "pass").click();
  await action(page, "confirm").click();

  await fill(page, { "attacks-0": 100, "attacks-1": 50, "dodges-0": "2,5" });
  await action(page, "confirm").click();
  await expect(page.locator(".notice")).toContainText("Corrija “Esquivas de Ana”");
  await expect(round(page)).toHaveText("Rodada 1");
  await fill(page, { "dodges-0": 25 });
  await tab(page, "setup").click();
  await fill(entry(page, "technique-0"), { attack: 41 });
  await tab(page, "battle").click();
  await expect(preview(page)).toContainText("(100 − 25 esquivas) × 2 = 150");
});

test("new names keep the battle, and a restart has a way back", async ({ page, open }) => {
  await open("view=city");
  await action(page, "confirm").click();
  await tab(page, "setup").click();
  await fill(entry(page, "player-0"), { name: "Anna" });
  await fill(entry(page, "group-0"), { name: "Guarda" });
  await tab(page, "battle").click();
  const isAsPlayed = async () => {
    await expect(page.locator(".log")).toContainText("Anna lidera Kamehameha");
    await expect(page.locator(".log")).toContainText("Cada Guarda fica com 156 HP.");
  };
  await page.reload();
  await isAsPlayed();
  await action(page, "restart").click();
  await expect(round(page)).toHaveText("Rodada 1");
  await undoOffer(page).click();
  await isAsPlayed();

  await tab(page, "setup").click();
  await fill(entry(page, "player-1"), { hp: 900, ki: 30 });
  await action(page, "example").click();
  await expect(undoOffer(page)).toBeInViewport();
  await page.reload();
  await action(page, "previous").click();
  await tab(page, "battle").click();
  await isAsPlayed();
});

test("looking at a link's tabs is no edit", async ({ page, open, browser }) => {
  await open("view=city");
  await tab(page, "setup").click();
  await field(entry(page, "group-0"), "enemy").selectOption("Krillin (chefe)");
  const link = await shareLink(page);
  const guest = await browser.newPage({ locale: "pt-BR" });
  await guest.goto(link);
  for (const name of ["rules", "battle", "result", "rules", "battle"]) await tab(guest, name).click();
  await expect(guest.locator(".log")).toContainText("Ataque de Krillin");
  expect(guest.url()).toBe(link);
  await action(guest, "confirm").click();
  await expect.poll(() => guest.url()).not.toBe(link);
  await guest.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true });

  test("a double tap plays one turn, and large numbers and names fit", async ({ page, open }) => {
    await open("view=city");
    await expect(page.locator("[data-part=intro]")).toBeInViewport();
    await tab(page, "setup").tap();
    await fill(entry(page, "player-0"), { name: "Maria Aparecida dos Santos" });
    await fill(entry(page, "player-1"), { hp: 1_000_000 });
    await fightKrillin(page);
    for (const card of await page.locator(".fighter").all()) {
      expect(await card.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
      expect((await card.locator(".who").boundingBox()).height).toBeLessThan(25);
    }
    await expect(page.locator(".scene button")).toHaveCount(0);

    await action(page, "confirm").evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      const tap = { bubbles: true, composed: true, detail: 1, clientX: x + 9, clientY: y + 9 };
      for (let taps = 0; taps < 2; taps++) button.dispatchEvent(new MouseEvent("click", tap));
    });
    await expect(round(page)).toHaveText("Rodada 2");
    await action(page, "confirm").tap();
    await expect(round(page)).toHaveText("Rodada 3");
    await expect(fighter(page, "players-1")).toContainText("999.852/1.000.000");
  });
});
