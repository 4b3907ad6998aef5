import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expectAccessible } from "./support/axe.mjs";
import { expect, shareLink, test } from "./support/fixtures.mjs";
import { expectToComeToRest } from "./support/frames.mjs";

const PAYLOAD = readFileSync(new URL("../fixtures/odds-link-v1.txt", import.meta.url), "utf8").trim();
/** Tuesday 10 March, 14:30 in São Paulo and 17:30 in Lisbon. */
const NOW = new Date("2026-03-10T17:30:00Z");

test.use({ timezoneId: "Europe/Lisbon" });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

const card = (page, name) => page.locator(`[data-card=${name}]`);
const field = (page, name) => page.locator(`[data-field="${name}"]`);
const action = (within, name) => within.locator(`[data-action=${name}]`);
const refusal = (page, name) => page.locator(`[data-field="${name}"] + .error`);

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

/** The released link, with other inputs. */
function linkWith(odds, rules) {
  const scenario = JSON.parse(inflateSync(Buffer.from(PAYLOAD.slice(2, -1), "base64url")));
  scenario.state.views.odds = odds;
  if (rules) scenario.state.game.rules = rules;
  return `view=odds#1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}z`;
}

async function unfold(page, ...names) {
  for (const name of names) {
    await card(page, name).locator("> summary").click();
    await expect(card(page, name).locator("> .stack > *").first()).toBeVisible();
  }
}

async function unfoldAll(page) {
  await unfold(page, "target", "day", "counter", "readings", "evidence", "simulation");
  for (const summary of await page.locator(".folded summary").all()) await summary.click();
  await expect(card(page, "simulation").locator("table")).toBeVisible();
}

async function winEveryRank(page, typed) {
  for (const rank of "CBAS") await type(page, `winRates.${rank}`, typed);
}

test("with nothing known it gives the long run, and no day or hour", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("view=odds");
  const headline = card(page, "headline");
  await expect(headline.locator(".lead")).toHaveText(/^Metade das vezes, um S vem em até \d+ tentativas\.$/);
  await expect(headline).toContainText("Sem saber o contador");
  await expect(headline).toContainText("com ele em 0, são 23 tentativas");
  await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
  await page.getByRole("slider").press("Home");
  // 0.691888 S a day, over 15 attempts.
  await expect(page.locator(".wait-chart figcaption strong")).toHaveText("4,6%");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2200);
});

test("its plain sentences follow a link's pity, kill times and the reading", async ({ page, open }) => {
  await open(linkWith({}, {}));
  const headline = card(page, "headline");
  // Ten attempts are left today, so the 23rd is tomorrow's 13th.
  await expect(headline).toContainText("Metade das vezes, um S vem em até 23 tentativas (amanhã, 21:57).");
  await expect(headline).toContainText("até o fim de hoje é de 26%");
  await expect(headline).toContainText("276 certificados e 2.299.545 zeny");
  await open(linkWith({ pity: 30 }, {}));
  await expect(headline.locator(".lead")).toHaveText(
    "Nove vezes em dez, um S vem em até 1 tentativa (hoje, 14:57).",
  );
  await unfold(page, "counter", "day", "readings");
  for (const rank of "CBAS") await type(page, `killMinutes.${rank}`, "61");
  await expect(card(page, "day").locator("li.rank-S b")).toHaveText("0,38");
  await page.locator("[data-reading=weights]").click();
  await expect(headline.locator(".lead")).toContainText("Com certeza, um S vem em até 1 tentativa");
  await expect(page.locator(".toolbar .mark.changed")).toBeVisible();
});

test("the next attempt shows on both clocks, in the zone chosen", async ({ page, open }) => {
  await open("view=odds");
  const next = card(page, "next");
  await expect(next).toContainText("em 27 min");
  await expect(next).toContainText("não está ligada ao servidor");
  await expect(next.locator("dd")).toHaveText(["14:57 hoje", "17:57 hoje"]);
  await next.getByRole("button", { name: "suposto: Fuso" }).click();
  await field(page, "zone").selectOption("Asia/Tokyo");
  await page.keyboard.press("Escape");
  await expect(next.locator("dd")).toHaveText(["09:57 hoje", "00:57 amanhã"]);

  // New York's clocks go forward an hour in this night.
  await page.clock.setFixedTime(new Date("2026-03-08T05:30:00Z"));
  await next.getByRole("button", { name: "suposto: Fuso" }).click();
  await field(page, "zone").selectOption("America/New York");
  await expect(next.locator("dd")).toHaveText(["09:57 hoje", "13:57 hoje"]);
  await expect(next).toContainText("em 8 h 27 min");
});

test.describe("on the server's own clock", () => {
  test.use({ timezoneId: "America/Sao_Paulo" });

  test("the next attempt shows once", async ({ page, open }) => {
    await open("view=odds");
    await expect(card(page, "next").locator("dd")).toHaveText(["14:57 hoje"]);
  });
});

test("the clock moves on by itself", async ({ page, open }) => {
  await page.clock.setSystemTime(new Date("2026-03-11T02:56:00Z"));
  await open("view=odds");
  await expect(page.locator("[data-clock=server] dd")).toHaveText("23:57 hoje");
  await page.clock.fastForward("01:30");
  await expect(page.locator("[data-clock=server] dd")).toHaveText("09:57 amanhã");
});

test("a released link's last S stands in for the counter, until the diary is asked for", async ({
  page,
  open,
}) => {
  const minutes = (moment) => Date.parse(`${moment}Z`) / 60_000;
  const giveLastS = (moment, more) => open(linkWith({ lastS: minutes(moment), ...more }, {}));
  await giveLastS("2026-03-10T10:57");
  await unfold(page, "counter");
  // Three attempts since, each a spawn 87 times in 97.
  await expect(page.locator("[data-part=counter]")).toContainText("entre 2 e 3");
  await page.locator("[data-table=counts] summary").click();
  await expect(page.locator("[data-table=counts] tbody tr").last()).toHaveText(/3\s*72,15%/);
  await giveLastS("2026-03-07T10:57");
  await expect(card(page, "wait")).toContainText("Tanto tempo sem S é raro (< 0,1% das vezes)");
  for (const [moment, reason] of [
    ["2026-02-01T10:57", "outro S já teria aparecido"],
    ["2025-03-10T10:57", "até 90 dias atrás"],
    ["2026-03-11T10:57", "não pode ser depois"],
  ]) {
    await giveLastS(moment);
    await expect(card(page, "wait").locator(".note.error")).toContainText(reason);
  }
  await giveLastS("2026-03-11T10:57", { from: minutes("2026-03-11T11:00") });
  await expect(card(page, "headline")).toContainText("Contando de amanhã, 11:00");
  await unfold(page, "counter");
  await expect(page.locator("[data-part=counter]")).toContainText("estar em 0");
  await action(card(page, "headline"), "use-diary").click();
  await expect(card(page, "headline")).toContainText("Sem saber o contador");
});

test("the planner takes numbers in either style, and refuses what is unclear", async ({ page, open }) => {
  await open("view=odds");
  await unfold(page, "target", "simulation");
  const certificates = page.locator("[data-earned=certificates] dd");
  // A third of the attempts, half of them won, among three: 275.945 / 18.
  await expect(certificates).toHaveText(["15,3", "meta em 66 dias"]);
  for (const typed of ["100.000", "100,000"]) {
    await type(page, "targetCertificates", typed);
    await expect(certificates.last()).toHaveText("meta em 6.524 dias");
    await type(page, "targetCertificates", "0");
    await expect(certificates.last()).toHaveText("sem meta");
  }
  for (const [typed, earned] of [
    ["0,5", "0,15"],
    ["3%", "0,92"],
    ["0.5", "0,15"],
  ]) {
    await winEveryRank(page, typed);
    await expect(certificates.first()).toHaveText(earned);
  }
  for (const [name, typed, reason] of [
    ["winRates.C", "1.000", "decimal ou milhar"],
    ["winRates.B", "0,001", "duas casas"],
    ["targetZeny", "1,5", "não é um número inteiro"],
    ["days", "10.000.001", "O máximo é 10.000.000"],
  ]) {
    await type(page, name, typed);
    await expect(refusal(page, name)).toContainText(reason);
  }
  await expect(certificates.first()).toHaveText("0,15");
  await field(page, "firstHour").selectOption("01:00");
  await field(page, "endHour").selectOption("05:00");
  await expect(page.locator("[data-earned=zeny] dd")).toHaveText(["0", "nunca chega à meta"]);
});

test("the planner compares sizes of party, with a win rate for each rank", async ({ page, open }) => {
  await open("view=odds");
  const column = (number) => page.locator(`.sizes tbody td:nth-of-type(${number})`);
  // A third of 275.945 certificates, half of them won.
  await expect(column(1)).toHaveText(["46,0", "15,3", "7,7", "3,8"]);
  await expect(column(3)).toHaveText(["17%", "o meu", "100%", "nem vencendo tudo"]);
  await open(
    linkWith(JSON.parse(readFileSync(new URL("../fixtures/odds-inputs-v2.json", import.meta.url))), {}),
  );
  await expect(field(page, "winRates.A")).toHaveValue("25%");
  await expect(column(3).nth(2)).toHaveText("o meu");
  for (const rank of "CBA") await type(page, `winRates.${rank}`, "0");
  await type(page, "winRates.S", "100");
  // A third of 0.691888 S, at 72 certificates each.
  await expect(column(1).first()).toHaveText("16,6");
});

test("a released link's counts name a reading only when they are enough", async ({ page, open }) => {
  const verdict = page.locator(".verdict");
  const give = async (more) => {
    await open(linkWith({ seen: { C: 600, B: 200, A: 70, S: 46 }, ...more }, {}));
    await expect(page.locator(".fold[open]")).toHaveCount(0);
    await unfold(page, "evidence", "readings");
  };
  await give({});
  await expect(verdict).toContainText("Poucos dados para dizer. Conte também as horas vazias");
  await field(page, "countsMisses").check();
  await expect(verdict).toContainText("provavelmente é Pesos");
  await action(page, "use-reading").click();
  await expect(page.locator("[data-reading=weights]")).toHaveAttribute("aria-pressed", "true");
  await give({ countsMisses: true, misses: 1 });
  await expect(verdict).toContainText("Nenhuma forma de sorteio explica");
  await give({ countsMisses: true, misses: 100 });
  await expect(verdict).toContainText("provavelmente é Dado único");
  await action(card(page, "evidence"), "use-diary").click();
  await expect(verdict).toContainText("Comece anotando");
});

test("a simulation shows progress, can be cancelled and finishes", async ({ page, open }) => {
  await open("view=odds");
  await unfold(page, "simulation", "counter");
  const outcome = page.locator("[data-part=outcome]");
  await expect(outcome).toContainText("Em 10.000 dias");
  await type(page, "days", "10000000");
  // From inside the page, so that a fast machine cannot finish the run first.
  await card(page, "simulation").evaluate(async (within) => {
    within.querySelector("[data-action=simulate]").click();
    while (!(within.querySelector("progress")?.value > 0)) await new Promise(requestAnimationFrame);
    within.querySelector("[data-action=cancel]").click();
  });
  await expect(outcome).toContainText("Simulação cancelada");
  await expect(outcome).not.toContainText("10.000.000");
  await type(page, "days", "200.000");
  await action(page, "simulate").click();
  await expect(outcome).toContainText("Em 200.000 dias");
  await page.locator("[data-table=simulation] summary").click();
  await expect(card(page, "simulation").getByRole("row", { name: "Rank S" })).toHaveText(
    /0,6919\s*0,(68|69)\d\d\s*0,00\d\d/,
  );
  await type(page, "killMinutes.C", "61");
  await expect(outcome).toContainText("Em 10.000 dias");
});

test("an idle view asks for no frames", async ({ page, open }) => {
  await open("view=odds");
  await expectToComeToRest(page);
});

for (const [lang, csv, wiki, source] of [
  ["pt-BR", /Rank S;3%;0,691888\d*\r?\n/, "| Zeny ||  || 2.299.545", "forma de sorteio suposta"],
  ["en", /Rank S,3%,0\.691888\d*\r?\n/, "| Zeny ||  || 2,299,545", "assumed reading"],
]) {
  test(`tables copy as CSV and wiki markup in ${lang}`, async ({ page, open, clipboard }) => {
    await open(`view=odds&lang=${lang}`);
    await unfold(page, "day");
    await page.locator("[data-table=day] summary").click();
    await action(card(page, "day"), "copy-csv").click();
    await expect.poll(clipboard).toMatch(csv);
    await action(card(page, "day"), "copy-wiki").click();
    await expect.poll(clipboard).toContain(wiki);
    expect(await clipboard()).toContain(source);
  });
}

test("an embed's fallback holds the figures and their assumption, and no date", async ({ page, open }) => {
  await open("view=odds");
  await action(page, "embed").click();
  await expect(field(page, "snippet")).toHaveValue(
    /um S vem em até 23 tentativas\.[\s\S]*forma de sorteio suposta[\s\S]*2\.299\.545/,
  );
  await expect(field(page, "snippet")).not.toHaveValue(/hoje|amanhã/);
});

async function expectLinkedState(page) {
  await expect(card(page, "headline")).toContainText(
    "parte do último S: ontem, 20:57. Contando de hoje, 14:30",
  );
  await unfold(page, "counter", "evidence", "readings");
  await expect(field(page, "killMinutes.S")).toHaveValue("90");
  await expect(field(page, "winRates.S")).toHaveValue("0%");
  await expect(page.locator("[data-seen=C] dd")).toHaveText("40");
  await expect(page.locator("[data-reading=independent]")).toHaveAttribute("aria-pressed", "true");
}

test("a link carries the inputs", async ({ page, open, browser }) => {
  await open(`#${PAYLOAD}`);
  await type(page, "winRates.C", "75");
  const stranger = await browser.newPage();
  await stranger.clock.setFixedTime(NOW);
  await stranger.goto(await shareLink(page));
  await expect(field(stranger, "winRates.C")).toHaveValue("75%");
  await expectLinkedState(stranger);
  await stranger.close();
});

test("a link of version 1 still opens", async ({ page, open }) => {
  await open(`#${PAYLOAD}`);
  await expectLinkedState(page);
});

for (const odds of [
  7,
  { zone: "Mars/Olympus" },
  { killMinutes: { C: -1 } },
  { place: 9 },
  { ranks: ["X"] },
]) {
  test(`a link with the inputs ${JSON.stringify(odds)} says so, and shows the defaults`, async ({
    page,
    open,
  }) => {
    await open(linkWith(odds));
    await expect(page.locator(".notice.error")).toContainText('O cenário está danificado: "odds');
    await expect(card(page, "headline")).toContainText("Sem saber o contador");
  });
}

test("extreme rules give figures, and never a false 0% or 100%", async ({ page, open }) => {
  const ranks = { C: { chance: 0.01 }, B: { chance: 0 }, A: { chance: 0 }, S: { chance: 0 } };
  await open(linkWith({}, { ranks, pity: { after: 1000 } }));
  await unfold(page, "day");
  await expect(card(page, "headline")).toContainText("mais de 5.000 tentativas");
  await expect(page.locator(".wait-chart figcaption strong")).toHaveText("< 0,1%");
  await expect(card(page, "day").locator("li.rank-S b")).toHaveText("0,0000015");
  await expect(page.locator(".odds")).not.toContainText(/NaN|undefined|∞/);
});

test("the chart follows the keyboard", async ({ page, open }) => {
  await open(linkWith({}, {}));
  const chart = page.getByRole("slider");
  await chart.press("Home");
  await expect(chart).toHaveAttribute("aria-valuetext", /^3% .* 1ª tentativa \(hoje, 14:57\)/);
  await chart.press("PageUp");
  await expect(chart).toHaveAttribute("aria-valuenow", "16");
  await chart.press("ArrowLeft");
  await expect(chart).toHaveAttribute("aria-valuetext", /^36,7% .* 15ª tentativa \(amanhã, 13:57\)/);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test("the chart follows a finger", async ({ page, open }) => {
    await open(linkWith({}, {}));
    await page.getByRole("slider").tap({ position: { x: 2, y: 80 } });
    await expect(page.locator(".wait-chart figcaption strong")).toHaveText("3%");
  });

  for (const [lang, theme] of [
    ["pt-BR", "light"],
    ["pt-BR", "dark"],
    ["en", "light"],
    ["en", "dark"],
  ]) {
    test(`it fits and axe finds nothing, in ${lang} and ${theme}`, async ({ page, open }) => {
      await open(`lang=${lang}&theme=${theme}#${PAYLOAD}`);
      await type(page, "winRates.B", "x");
      await unfoldAll(page);
      const overflowing = await page
        .locator("html, .odds .card, .odds .scroll")
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 120)),
        );
      expect(overflowing).toEqual([]);
      await expectAccessible(page);
    });
  }
});

test("with a diary, the forecast keeps to the diary's rules and hours, whatever the scenario tries out", async ({
  page,
  open,
}) => {
  // An S at 13:57 today, so the counter is at 0 and the next attempt is at 14:57.
  const at = Date.UTC(2026, 2, 10, 13, 57) / 60_000;
  const diary = { version: 1, value: { sightings: `${at}sS`, settings: {} } };
  await page.addInitScript(
    (text) => localStorage.setItem("bingo-book:player:diary:a", text),
    JSON.stringify(diary),
  );
  const rules = { draw: "sequential", schedule: { minute: 10 } };
  await open(`view=odds&rules=${encodeURIComponent(JSON.stringify(rules))}`);
  const headline = card(page, "headline");
  await expect(headline.locator(".lead")).toContainText("até 23 tentativas");
  await expect(headline).toContainText("Com as regras do diário");
  await expect(page.locator("[data-clock=server]")).toContainText("14:57");
  await headline.locator("[data-table=wait] summary").click();
  await expect(headline.locator("[data-table=wait] tbody tr").first()).toContainText(/14:57\s*1\s*3%/);
  // The long run is still the scenario's: one S in 1 / 0.468167 days.
  await expect(headline).toContainText("a cada 2,1 dias");
});
