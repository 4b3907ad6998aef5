import { readFileSync } from "node:fs";
import { odds, parseRules } from "../support/engine.mjs";
import { cacheOf } from "../support/map-files.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";
import { action, downloaded, field, type, upload } from "./support/hunt.mjs";
import { staffTab } from "./support/staff.mjs";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));
const differences = (page) => page.locator("[data-part=differences] li");
const verdict = (page) => page.locator("[data-part=verdict]");

/** Each cell must be the figure of `odds`, to the digits that it shows. */
async function expectOdds(page, before, after, killMinutes = 0) {
  const figures = [before, after].map((rules) => {
    const { perDay, attemptsToS, pityShare } = odds({ rules, killMinutes });
    const { certificates, zeny, ...ranks } = perDay;
    return {
      ...ranks,
      daysBetweenS: 1 / ranks.S,
      medianAttempts: attemptsToS.findIndex((chance) => chance >= 0.5) + 1,
      unluckyAttempts: attemptsToS.findIndex((chance) => chance >= 0.9) + 1,
      pityShare: pityShare * 100,
      certificatesADay: certificates,
      certificatesAMonth: certificates * 30,
      zenyADay: zeny,
      zenyAMonth: zeny * 30,
    };
  });
  await expect(async () => {
    for (const [name, old] of Object.entries(figures[0])) {
      const cells = await page.locator(`[data-figure=${name}] td`).allTextContents();
      [old, figures[1][name], figures[1][name] - old].forEach((expected, index) => {
        const [, sign, whole = "0", decimals = ""] = /(−?)([\d.]+)(?:,(\d+))?/.exec(cells[index]) ?? [];
        const shown = Number(`${sign ? "-" : ""}${whole.replaceAll(".", "")}.${decimals}0`);
        expect(Math.abs(shown - expected), `${name}: ${cells}`).toBeLessThanOrEqual(
          0.5001 / 10 ** decimals.length,
        );
      });
    }
  }).toPass({ timeout: 15_000 });
}

test("a proposal is compared with the published rules, and goes out as notes and as a link", async ({
  page,
  open,
  clipboard,
}) => {
  await open("view=staff");
  await expectOdds(page, {}, {});
  await type(page, "ranks.S.chance", "5");
  await type(page, "pity.after", "20");
  const rules = { pity: { after: 20 }, ranks: { S: { chance: 5 } } };
  await expectOdds(page, {}, rules);
  for (const [format, ...parts] of [
    ["text", "- Chance do Rank S: 3% → 5%\n", "- Rank S por dia: 0,69 → 1,07, +0,38 (+55,1%)\n"],
    [
      "wiki",
      "* Chance do Rank S: 3% → 5%\n",
      "| Zeny por dia || 2.299.545 || 2.398.250 || +98.705 (+4,3%)\n",
    ],
    [
      "bbcode",
      "[*]Pity (Rank S garantido após): 30 → 20\n",
      "[tr][td]Rank S por dia[/td][td]0,69[/td][td]1,07[/td]",
    ],
  ]) {
    await action(page, `notes-${format}`).click();
    for (const part of [...parts, "Sorteio suposto: dado único"])
      await expect.poll(clipboard).toContain(part);
  }

  await type(page, "staff-kill-minutes", "61");
  await staffTab(page, "Mais");
  await page.getByLabel("Independente").check();
  const draw = "independent";
  await expectOdds(page, {}, { ...rules, draw }, 61);
  await field(page, "shares-readings").check();
  await expect(differences(page)).toHaveCount(2);
  const link = await shareLink(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expectOdds(page, { draw }, { ...rules, draw }, 61);
});

test("each way to a goal meets it once applied, and a goal out of reach says so", async ({ page, open }) => {
  await open("view=staff");
  await staffTab(page, "Meta");
  async function tryEachWay(levers, meets) {
    await expect(page.locator(".way")).toHaveCount(levers.length);
    for (const lever of levers) {
      await action(page, `apply-${lever}`).click();
      await expect(verdict(page)).toContainText("já cumpre");
      const rules = parseRules(String(await downloaded(page, action(page, "export-rules"))));
      expect(meets(odds({ rules }).perDay), lever).toBe(true);
      await action(page, "undo").click();
    }
  }
  await tryEachWay(["s-chance", "pity", "s-chance-and-pity"], ({ S }) => S >= 1 && S < 1.1);
  await type(page, "goal-amount", "dois");
  await action(page, "apply-pity").click();
  await expect(page.locator(".notice.error")).toContainText("Corrija “Rank S”");
  await expect(differences(page)).toHaveCount(0);
  // There are only 15 attempts a day.
  await type(page, "goal-amount", "15,5");
  await expect(verdict(page)).toContainText("Nenhuma destas mudanças");
  await expect(page.locator(".way")).toHaveCount(0);

  await field(page, "goal-quantity").getByRole("button", { name: "Zeny" }).click();
  await field(page, "goal-period").selectOption("por mês");
  await type(page, "goal-amount", "60kk");
  await expect(verdict(page)).toContainText("no máximo 60.000.000 zeny por mês");
  await tryEachWay(["rewards", "all-chances"], ({ zeny }) => zeny <= 2e6 && zeny > 1.99e6);
});

test("the audit finds a typo and a map too small for the centre", async ({ page, open }) => {
  await open("view=staff");
  await staffTab(page, "Mapas");
  const finding = (kind) => page.locator(`[data-finding=${kind}]`);
  await expect(finding("none")).toContainText("33 mapas");
  await field(page, "ranks.S.maps").fill('"pay_gld", "prt_fild9"\narena');
  await field(page, "ranks.S.maps").blur();
  await expect(finding("unknown")).toHaveText([/prt_fild9.*Trocar por prt_fild09/s, /arena/]);
  await action(page, "use-suggestion").click();
  await expect(differences(page)).toHaveText("Mapas do Rank S: entra arena; sai gef_fild10");

  await action(page, "audit-files").click();
  await field(page, "map-files").setInputFiles(upload("map_cache.dat", cacheOf(["arena"], 80)));
  await expect(finding("unknown")).toHaveCount(0);
  await page.keyboard.press("Escape");
  // The window meets x 53 to 78 and y 50 to 78, where 6 of the 26 columns are walls.
  const percent = (100 * (1 - (20 * 29) / 201 ** 2) ** 100).toFixed(1).replace(".", ",");
  await expect(finding("off-map")).toContainText(`Em arena, ${percent}%`);
  await expect(page.locator("[data-part=maps-note]")).toContainText("arena");
});

test("stored inputs open, and trying a lower pity leaves the hunt as it was", async ({ page, open }) => {
  const scenario = fixture("hunt-scenario-v1.json");
  scenario.view = "staff";
  scenario.state.views.staff = fixture("staff-inputs-v1.json");
  await open();
  await action(page, "share").click();
  await field(page, "scenario-file").setInputFiles(upload("saved.json", JSON.stringify(scenario)));
  await expectOdds(page, {}, {}, 61);
  await staffTab(page, "Meta");
  await expect(verdict(page)).toContainText("no máximo 3 Rank S por semana");

  await staffTab(page, "Valores");
  await type(page, "pity.after", "5");
  await expect(differences(page)).toHaveCount(1);
  await page.reload();
  await type(page, "pity.after", "30");
  await action(page, "share").click();
  const saved = JSON.parse(await downloaded(page, page.getByRole("button", { name: "Salvar cenário" })));
  expect(saved.state.game).toEqual(scenario.state.game);
});

test("a refused value holds back the link, gives its limit, and is forgotten once mended", async ({
  page,
  open,
}) => {
  const noLink = page.locator("dialog [data-part=no-link]");
  await open("view=staff");
  await type(page, "ranks.S.zeny", "9kkk");
  await expect(field(page, "ranks.S.zeny").locator("+ .error")).toContainText(/de 0 a [\d.]+, e não/i);
  await staffTab(page, "Meta");
  await action(page, "share").click();
  await expect(noLink).toContainText("Zeny do Rank S");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Divisão" }).click();
  await expect(page.locator(".notice.error")).toContainText("Zeny do Rank S");
  await action(page, "share").click();
  await expect(noLink).toContainText("Zeny do Rank S");
  await expect(field(page, "link")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.goBack();
  await expect(field(page, "ranks.S.zeny")).toHaveValue("9kkk");
  await expect(page.locator(".notice.error")).toHaveCount(0);
  await type(page, "ranks.S.zeny", "1kk");
  expect(await shareLink(page)).toContain("#");
});

test("no figure of a goal reads as thousands, and a real map's name is not corrected", async ({
  page,
  open,
  clipboard,
}) => {
  const rules = { ranks: { S: { chance: 10, maps: ["prt_fild08", "@everyone"] } }, pity: { after: 1 } };
  await open(`view=staff&rules=${encodeURIComponent(JSON.stringify(rules))}`);
  await staffTab(page, "Meta");
  await expect(verdict(page)).toContainText(/\d Rank S por/);
  await expect(page.locator(".editor")).not.toContainText(/\b[1-9]\d*,\d{3} Rank S/);
  await staffTab(page, "Mapas");
  await expect(page.locator("[data-finding=unknown]").first()).toHaveText(
    /conferir prt_fild08 sem o arquivo/,
  );
  await expect(action(page, "use-suggestion")).toHaveCount(0);
  await action(page, "notes-text").click();
  await expect.poll(clipboard).toContain("entram prt_fild08, ＠everyone");
});
