import ICAL from "ical.js";
import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, field } from "./support/hunt.mjs";
import { fixture, NOW, unfold, withStorage } from "./support/today.mjs";

/** Notes each notification and each tone, in place of a screen and a speaker. */
const listen = (page) =>
  page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { shown: [], tags: [], tones: [] });
    OscillatorNode.prototype.start = function (time) {
      window.sound = this.context;
      window.tones.push(this.context.state);
      start.call(this, time);
    };
    window.Notification = class {
      static permission = "granted";
      constructor(title, { body, tag }) {
        window.shown.push(`${title}. ${body}`);
        window.tags.push(tag);
      }
    };
  });

const shownBy = async (page, time) => {
  await page.clock.setSystemTime(new Date(`2026-03-10T${time}-03:00`));
  await page.clock.runFor(21_000);
  return page.evaluate(() => window.shown);
};

test("reminders come only when asked for, in my hours and past my level, and each hour alerts", async ({
  page,
  open,
}) => {
  await listen(page);
  await page.clock.install({ time: NOW });
  await open("view=today");
  await unfold(page, "reminders");
  await expect(page.locator("[data-card=reminders]")).toContainText("precisam desta página aberta");
  await field(page, "reminders").check();
  expect(await shownBy(page, "18:55")).toEqual([]);
  expect(await shownBy(page, "19:50")).toEqual([]);
  const first = "Tentativa de Nukenin às 19:57 do servidor. Chance de S: 4,6%, pelo seu diário.";
  expect(await shownBy(page, "19:55")).toEqual([first]);
  await field(page, "level").selectOption("30% ou mais");
  expect(await shownBy(page, "20:55")).toEqual([first]);
  await field(page, "level").selectOption("Qualquer");
  await expect.poll(() => shownBy(page, "20:55")).toHaveLength(2);
  expect(new Set(await page.evaluate(() => window.tags)).size).toBe(2);
});

test("a sound that the browser has suspended is woken for the next reminder", async ({ page, open }) => {
  await listen(page);
  await open("view=today");
  await unfold(page, "reminders");
  const tones = () => page.evaluate(() => window.tones);
  await action(page, "try-reminder").click();
  await expect.poll(tones).toHaveLength(3);
  await page.evaluate(() => window.sound.suspend());
  await action(page, "try-reminder").click();
  await expect.poll(tones).toEqual(Array(6).fill("running"));
});

test("they come on a page that was opened on City, with the diary's chance", async ({ page, open }) => {
  await listen(page);
  await page.clock.install({ time: new Date("2026-03-10T20:30-03:00") });
  await open("view=today");
  await unfold(page, "reminders");
  await field(page, "reminders").check();
  await field(page, "level").selectOption("30% ou mais");
  await action(page, "other-sighting").click();
  await field(page, "pity").selectOption("30");
  await action(page, "add-other").click();
  await open("view=city");
  await expect
    .poll(() => shownBy(page, "20:55"))
    .toEqual([expect.stringContaining("20:57 do servidor. Chance de S: 90%")]);
});

test("a browser with no notifications, as an iPhone's, is told to install the page", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => delete window.Notification);
  await open("view=today");
  await unfold(page, "reminders");
  await expect(page.locator("[data-card=reminders] .note")).toContainText("Adicionar à Tela de Início");
  await expectAccessible(page);
});

async function calendar(page) {
  const file = String(await downloaded(page, action(page, "calendar")));
  expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  return new ICAL.Component(ICAL.parse(file)).getAllSubcomponents("vevent").map((part) => {
    const event = new ICAL.Event(part);
    const dates = event.iterator();
    return {
      uid: event.uid,
      sequence: event.sequence,
      status: part.getFirstPropertyValue("status"),
      dates: [dates.next(), dates.next()].filter(Boolean).map(String),
      alarm: part.getFirstSubcomponent("valarm")?.getFirstPropertyValue("trigger").toSeconds(),
    };
  });
}

test("a later calendar replaces the hours that stay and cancels those that were dropped", async ({
  page,
  open,
}) => {
  await page.clock.setFixedTime(NOW);
  await open("view=today");
  await unfold(page, "reminders");
  const before = await calendar(page);
  expect(before.map(({ dates }) => dates[0])).toEqual(
    ["10T22", "10T23", "11T00", "11T01", "11T02"].map((hour) => `2026-03-${hour}:57:00Z`),
  );
  expect(before[0]).toMatchObject({ status: "CONFIRMED", alarm: -180 });
  expect(before[0].dates[1]).toBe("2026-03-11T22:57:00Z");

  await unfold(page, "settings");
  await field(page, "firstHour").selectOption({ index: 21 });
  await page.reload();
  await unfold(page, "reminders");
  const after = await calendar(page);
  expect(after.map(({ uid }) => uid)).toEqual(before.map(({ uid }) => uid));
  expect(after.filter(({ sequence }) => sequence > before[0].sequence)).toHaveLength(5);
  expect(after.map(({ status }) => status === "CANCELLED")).toEqual([true, true, false, false, false]);
  expect(after[0]).toMatchObject({ dates: ["2026-03-09T22:57:00Z"], alarm: undefined });
});

test("what version 1 stored of earlier calendars opens", async ({ page, open }) => {
  await page.clock.setFixedTime(NOW);
  await withStorage(page, { "bingo-book:player:calendar:edit-1": fixture("calendar-v1.json") });
  await open("view=today");
  await unfold(page, "reminders");
  const events = await calendar(page);
  expect(events).toHaveLength(6);
  expect(events[0]).toMatchObject({
    uid: "bingo-book-attempt-597",
    status: "CANCELLED",
    sequence: 40_000_001,
  });
});
