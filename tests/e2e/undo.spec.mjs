// Undo takes back the latest step and no other, says which it was, and shows where it happened.
import { entry, fill, tab } from "./support/city.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, field, show, type } from "./support/hunt.mjs";
import { openStaff, staffTab } from "./support/staff.mjs";
import { NOW, paste, record, row, spawned, unfold } from "./support/today.mjs";

const notice = (page) => page.locator(".notice");
const offer = (page) => notice(page).getByRole("button", { name: "Desfazer" });
const view = (page, name) => page.locator(`[data-view=${name}]`);
const expectTab = (button) => expect(button).toHaveAttribute("aria-pressed", "true");

/** Outside any text field, which would keep the keys for its own text. */
async function press(page, keys) {
  await page.locator(".view-title").click();
  await page.keyboard.press(keys);
}

test.describe("the diary", () => {
  test.use({ timezoneId: "America/Sao_Paulo" });
  test.beforeEach(({ context }) => context.clock.setFixedTime(NOW));
  const seals = (page) => page.locator(".days .seal");

  test("a mistaken S is undone, and the log that was pasted before it stays", async ({ page, open }) => {
    await open("view=today");
    await expect(action(page, "undo")).toBeDisabled();
    await paste(page, `[10:57] ${spawned("prt_fild02")}\n[11:57] ${spawned("prt_fild02")}`);
    await page.locator("dialog .button.primary").click();
    await expect(offer(page)).toBeVisible();
    await page.locator(".recorder [data-outcome=S]").click();
    await expect(seals(page)).toHaveText(["C", "C", "S"]);
    await page.getByRole("button", { name: "Desfazer" }).click();
    await expect(notice(page)).toHaveText("Desfeito: “Anotado: 13:57”.");
    await expect(seals(page)).toHaveText(["C", "C"]);

    await show(page, "split");
    await expect(action(page, "undo")).toBeDisabled();
    await show(page, "today");
    await press(page, "Control+z");
    await expect(seals(page)).toHaveCount(0);
    await action(page, "redo").click();
    await page.keyboard.press("Control+Shift+z");
    await expect(seals(page)).toHaveText(["C", "C", "S"]);
    await expect(action(page, "redo")).toBeDisabled();
  });

  test("undo and redo leave what another tab wrote meanwhile", async ({ page, open, context }) => {
    await open("view=today");
    await record(page, "10:57", "B");
    await unfold(page, "settings");
    await field(page, "firstHour").selectOption({ index: 8 });
    const other = await context.newPage();
    await other.goto(page.url());
    await record(other, "11:57", "A");
    await unfold(other, "settings");
    await field(other, "endHour").selectOption({ index: 22 });
    await expect(field(page, "endHour")).toHaveValue(/^22/);

    await action(page, "undo").click();
    await action(page, "undo").click();
    await expect(seals(other)).toHaveText(["A"]);
    await expect(field(other, "firstHour")).toHaveValue(/^19/);
    await expect(field(other, "endHour")).toHaveValue(/^22/);
    await record(other, "12:57", "C");
    await expect(row(page, "12:57").locator(".seal")).toHaveText("C");
    await action(page, "redo").click();
    await expect(seals(other)).toHaveText(["B", "A", "C"]);
  });
});

test("Krillin's opening is a step of its own, and the edit before it is undone in sight", async ({
  page,
  open,
}) => {
  await open("view=city");
  await tab(page, "setup").click();
  const enemy = entry(page, "group-0");
  await field(enemy, "enemy").selectOption("Krillin (chefe)");
  await expect(field(enemy, "defense")).toHaveValue("150");
  await fill(enemy, { defense: 7 });
  await tab(page, "battle").click();
  await expect(page.locator(".log")).toContainText("Ataque de Krillin");

  await action(page, "undo").click();
  await expect(notice(page)).toContainText("Os inimigos atacaram primeiro");
  await expect(page.locator(".log").getByText("Ataque de Krillin")).toHaveCount(0);
  await press(page, "Control+z");
  await expectTab(tab(page, "setup"));
  await expect(field(enemy, "defense")).toHaveValue("150");
  await action(page, "redo").click();
  await expect(field(enemy, "defense")).toHaveValue("7");
  await action(page, "redo").click();
  await expect(page.locator(".log")).toContainText("Ataque de Krillin");
});

test("City's roster and its result undo in the order that they changed", async ({ page, open }) => {
  const characters = page.locator(".characters tbody tr");
  await open("view=city");
  await tab(page, "result").click();
  await fill(page, { "quick-count": 10 });
  await action(page, "credit").click();
  await expect(characters).toHaveCount(1);
  await fill(page, { "quick-count": 20 });
  await action(page, "undo").click();
  await expect(field(page, "quick-count")).toHaveValue("10");
  await expect(characters).toHaveCount(1);
  await tab(page, "battle").click();
  await action(page, "undo").click();
  await expectTab(tab(page, "result"));
  await expect(characters).toHaveCount(0);
  await expect(field(page, "quick-count")).toHaveValue("10");
  await action(page, "redo").click();
  await expect(characters).toHaveText([/Ana\s*10\s*50/]);
});

test("a kill in Caçada and a paste in Divisão undo in turn, each in its view", async ({ page, open }) => {
  await open("view=split&rank=S&seed=7");
  await action(page, "paste-party").click();
  await field(page, "party-list").fill("Ino 150,151\nSai 151,150");
  await field(page, "replace-party").check();
  await action(page, "use-party").click();
  await expect(page.locator(".share")).toHaveCount(2);
  await show(page, "hunt");
  await action(page, "defeat").click();
  await show(page, "split");

  await action(page, "undo").click();
  await expect(view(page, "hunt")).toBeVisible();
  await expect(notice(page)).toHaveText("Desfeito: “O Nukenin foi derrotado”.");
  await expect(action(page, "defeat")).toBeEnabled();
  await expect(page.locator(".share")).toHaveCount(2);
  await action(page, "undo").click();
  await expect(view(page, "split")).toBeVisible();
  await expect(page.locator(".share")).toHaveCount(6);
  await action(page, "redo").click();
  await expect(notice(page)).toHaveText("Refeito: “Um grupo foi colado”.");
  await expect(page.locator(".share")).toHaveCount(2);
});

test("the inputs of Chances and Balanceamento are steps among the rules' own", async ({ page, open }) => {
  await open("view=odds&lang=en");
  await field(page, "partySize").selectOption({ index: 4 });
  await openStaff(page);
  await type(page, "pity.after", "5");
  await staffTab(page, "Goal");
  await type(page, "goal-amount", "2");
  await action(page, "reset-rules").click();
  await expect(notice(page).getByRole("button", { name: "Undo" })).toBeVisible();
  await type(page, "goal-amount", "3");
  await expect(notice(page)).toHaveCount(0);

  await action(page, "undo").click();
  await expect(notice(page)).toHaveText("Undone: “The goal changed”.");
  await expect(field(page, "goal-amount")).toHaveValue("2");
  await action(page, "undo").click();
  await action(page, "undo").click();
  await expect(field(page, "goal-amount")).toHaveValue("1");
  await action(page, "undo").click();
  await expect(field(page, "pity.after")).toHaveValue("30");
  await press(page, "Control+z");
  await expect(field(page, "partySize")).toHaveValue(/^3/);
  await page.reload();
  await expect(field(page, "partySize")).toHaveValue(/^3/);
});

test("a tick is undone on its own map", async ({ page, open }) => {
  await open("view=maps&map=prt_fild09");
  const ticks = page.locator(".waypoints input:checked");
  await page.locator(".waypoints input").first().check();
  await expect(ticks).toHaveCount(1);
  await action(page, "all-maps").click();
  await page.locator(".tile").first().click();
  await expect(page.locator(".map-name")).not.toContainText("prt_fild09");
  await press(page, "Control+z");
  await expect(page.locator(".map-name")).toContainText("prt_fild09");
  await expect(ticks).toHaveCount(0);
  await page.keyboard.press("Control+y");
  await expect(ticks).toHaveCount(1);
});

test("the castle undoes an edit on its tab, and never reaches past a move", async ({ page, open }) => {
  const [play, classes] = [0, 1].map((index) => field(page, "tab").getByRole("button").nth(index));
  await open("view=castle&seed=1");
  await classes.click();
  await type(page, "wizard-hp", "99");
  await play.click();
  await press(page, "Control+z");
  await expect(field(page, "wizard-hp")).toHaveValue("65");
  await action(page, "redo").click();
  await play.click();
  await action(page, "wait").click();
  await press(page, "Control+z");
  await expect(page.locator(".extras")).toContainText("Turno 1");
  await classes.click();
  await expect(field(page, "wizard-hp")).toHaveValue("99");
  await expect(action(page, "undo")).toBeDisabled();
});
