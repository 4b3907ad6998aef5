// Whatever is pasted or dropped, in each of the places that take it. The reader's own cases are in tests/paste.
import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, cellOf, EDGE, expectShares, field } from "./support/hunt.mjs";
import { defeated, fixture, NOW, paste, row, spawned } from "./support/today.mjs";

const names = (page) => page.locator(".share .name");
const lines = (page) => page.locator("dialog .pasted-line");
const upload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Ctrl+V with no field in focus. */
const pasteLoose = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test("one sure line moves whom it names, and a chat changes only those whom it names", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(EDGE);
  await pasteLoose(page, "20:15 Beto: Prontera Field(prt_fild09) : 175, 150");
  await expect.poll(() => cellOf(page, 1)).toEqual({ x: 175, y: 150 });
  await pasteLoose(page, "Beto: 160,160 offline");
  await expectShares(page, [72, 0]);

  const chat = ["Beto: 151,150", "Ana: bom dia", "Ana: Cachoeira 1,1", "Ana Souza: 152,150", "Lia: 153,150"];
  await pasteLoose(page, chat.map((line) => `[20:57, 26/12/2026] ${line}`).join("\n"));
  await expect(lines(page)).toHaveCount(4);
  await expect(page.locator("dialog .passed li")).toContainText("bom dia");
  await expect(field(page, "use-1")).not.toBeChecked();
  await expect(field(page, "use-2")).toBeChecked();
  expect(await page.locator("dialog[open]").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page);
  await field(page, "owner-2").selectOption("Nukenin");
  await action(page, "use-party").click();
  await expect(names(page)).toHaveText(["Ana", "Beto", "Lia"]);
  await expectShares(page, [24, 24, 24]);
  expect(await cellOf(page, "nukenin")).toEqual({ x: 152, y: 150 });
});

test("a list replaces the party only when asked, and another map's Nukenin leads to Divisão", async ({
  page,
  open,
}) => {
  await open(`${EDGE.replace("view=split", "view=hunt")}&seed=7`);
  await action(page, "paste-party").click();
  await field(page, "party-list").fill(
    "Nukenin pay_gld 205,205\nJoão: Payon(pay_gld) : 200, 200\nAna 900,205",
  );
  await expect(page.locator("dialog .note.error")).toContainText("fica fora de pay_gld");
  await expect(action(page, "use-party")).toBeDisabled();
  await field(page, "party-list").fill(
    "Nukenin pay_gld 205,205\nJoão: Payon(pay_gld) : 200, 200\nAna 226,205",
  );
  await field(page, "replace-party").check();
  await expect(page.locator("dialog")).toContainText("Saem: Beto.");
  await action(page, "use-party").click();
  await expect(field(page, "map")).toHaveValue("pay_gld");
  await expect(names(page)).toHaveText(["João", "Ana"]);
  await expectShares(page, [72, 0]);
});

test.describe("the diary", () => {
  test.use({ timezoneId: "America/Sao_Paulo" });
  test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

  test("a dated log keeps its days, a joke stays out, and a stamped line can be moved", async ({
    page,
    open,
  }) => {
    await open("view=today");
    await paste(page, "Beto : minha vó derrotou o Nukenin Rank S! kkkk");
    await expect(action(page, "add-log")).toHaveText("Nada novo");
    await action(page, "cancel").click();

    // As a phone's keyboard puts it in.
    await field(page, "announcement").focus();
    await page.keyboard.insertText(
      `Ana — 09/03/2026 20:57\n${spawned("pay_gld")}\nAna — 10/03/2026 10:20\n${defeated("S")}`,
    );
    await page.keyboard.press("Enter");
    await expect(page.locator("dialog .preview h3")).toHaveText(["ontem", "hoje"]);
    await expect(field(page, "log-day")).toHaveCount(0);
    await action(page, "move-0").click();
    await field(page, "line-time").selectOption("09:57");
    await field(page, "line-day").selectOption("hoje");
    await action(page, "add-log").click();
    await expect(row(page, "09:57")).toContainText("pay_gld");
  });

  test("Mapas follows the announcement and not the talk, and offers it to the diary", async ({
    page,
    open,
  }) => {
    await open("view=maps");
    await pasteLoose(page, `${spawned("pay_gld")}\nBeto : to em prt_fild01, ja vou`);
    await expect(page.locator(".map-name")).toContainText("pay_gld");
    await action(page, "to-diary").click();
    await expect(page.locator(".notice")).toContainText("Anotado: 13:57.");
  });

  test("a diary or a long log, picked as a scenario, goes to Hoje", async ({ page, open }) => {
    const pick = async (file) => {
      await open("view=split");
      await action(page, "share").click();
      await field(page, "scenario-file").setInputFiles(file);
      await expect(page).toHaveURL(/view=today/);
    };
    await pick(upload("a.json", fixture("diary-v1.json")));
    await expect(page.locator("dialog h2")).toContainText("Juntar");
    await pick(
      upload("a.txt", `[12:57] ${spawned("pay_gld")}\n${"[13:00] Ana : conversa fiada\n".repeat(45_000)}`),
    );
    await expect(lines(page).locator("time")).toHaveText(["12:57"]);
  });
});
