// Long work: it says that it is under way, and only the newest request's answer is shown.
import { castleDuel } from "../support/engine.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { field } from "./support/hunt.mjs";

const rates = (page) => page.locator("[data-part=rates]");

async function askTwice(page, open) {
  await open("view=castle&seed=1&lang=en");
  await field(page, "tab").getByRole("button", { name: "Duel" }).click();
  await field(page, "first").selectOption({ label: "Wizard" });
  await field(page, "second").selectOption({ label: "Assassin" });
  await field(page, "distance").selectOption({ index: 1 });
}

async function expectNewestAnswer(page) {
  const query = { first: { kind: "wizard" }, second: { kind: "assassin" }, distance: 2, seed: 1 };
  await expect(rates(page)).toHaveAttribute("aria-busy", "false");
  const shown = Number.parseFloat(await page.locator("[data-wins=first]").innerText());
  expect(shown).toBeCloseTo(castleDuel(query).first.wins / 10, 1);
}

test("a worker that is still busy shows no old figure, and gives way to a newer request", async ({
  page,
  open,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worker-*.js", async (route) => {
    await held;
    await route.continue();
  });
  await askTwice(page, open);
  await expect(rates(page)).toHaveAttribute("aria-busy", "true");
  await expect(page.locator("[data-wins=first]")).toHaveText("…");
  release();
  await expectNewestAnswer(page);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.locator("[data-part=sample] summary").click();
  await expect(page.locator("[data-part=sample] .castle-log")).toContainText("Assassin");
});

test("where workers are forbidden, the same answer comes from the page itself", async ({ page, open }) => {
  await page.route("**/index.html*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), "content-security-policy": "worker-src 'none'" },
    });
  });
  await askTwice(page, open);
  await expectNewestAnswer(page);
  expect(page.workers()).toHaveLength(0);
});
