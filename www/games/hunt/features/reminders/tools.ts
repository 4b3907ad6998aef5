// The choice of reminders, with what each needs to work.
import { html, nothing, type TemplateResult } from "lit-html";
import { readDiary } from "#engine/hunt/bingo_book.js";
import { button, checkbox, selectField } from "../../../../kit/controls.ts";
import type { Host } from "../../../../kit/host.ts";
import { download } from "../../../../kit/transfer.ts";
import type { Diary } from "../diary/diary.ts";
import { DAY, dayOf } from "../diary/server-clock.ts";
import { notificationState, remind, wakeSound } from "./alert.ts";
import { ISSUED, toCalendar, withFile } from "./calendar.ts";
import { REMINDER_CHOICE, type ReminderChoice } from "./choice.ts";
import { REMINDER_TEXTS } from "./texts.ts";
import { watchForReminders } from "./watch.ts";

const MINUTES = [1, 2, 3, 5, 10, 15];
const LEVELS = [0, 5, 10, 20, 30, 40, 50, 60, 70, 80];

function calendarTools(host: Host, diary: Diary, minutesBefore: number): TemplateResult {
  const text = REMINDER_TEXTS[host.lang];
  const issued = host.playerData(ISSUED);
  const now = diary.timeAt(Date.now());
  const save = (): void => {
    const { zone, rules, firstHour, endHour } = diary.settings;
    const hours = { from: firstHour, until: endHour };
    const { attempts } = readDiary({ now: dayOf(now) * DAY + firstHour * 60 - 1, rules, hours }).evening;
    issued.update((before) => withFile(before, attempts));
    const file = toCalendar(host.lang, { now, attempts, zone, minutesBefore }, issued.value);
    download(file, "nukenin.ics", "text/calendar");
  };
  const isEmpty = diary.report(now).evening.attempts.length + issued.value.times.length === 0;
  return html`<div class="row">
      ${button(host, { name: "calendar", label: text.calendar, icon: "save", disabled: isEmpty, press: save })}
    </div>
    <p class="hint">${text.calendarHint} ${text.calendarAgain}</p>`;
}

export const reminderTitle = (host: Host): string =>
  REMINDER_TEXTS[host.lang].title(host.playerData(REMINDER_CHOICE).value.isOn);

export function reminderTools(host: Host, diary: Diary): TemplateResult {
  const text = REMINDER_TEXTS[host.lang];
  const data = host.playerData(REMINDER_CHOICE);
  const { isOn, minutesBefore } = data.value;
  const state = notificationState();
  const choose = (change: Partial<ReminderChoice>): void =>
    data.update((choice) => ({ ...choice, ...change }));
  const turn = (on: boolean): void => {
    choose({ isOn: on });
    if (!on) return;
    // A browser allows both only from a tap.
    wakeSound().catch(host.fail);
    if (state === "default") Notification.requestPermission().then(() => host.update());
    watchForReminders(host).catch(host.fail);
  };
  const select = (
    key: "minutesBefore" | "level",
    values: number[],
    label: (value: number) => string,
  ): TemplateResult =>
    selectField(host, {
      name: key,
      label: text[key],
      value: data.value[key],
      choices: values.map((value) => [value, label(value)] as const),
      change: (value) => choose({ [key]: value }),
    });
  const test = (): void => {
    const [next] = diary.report(diary.timeAt(Date.now())).forecast.attempts;
    if (next) remind(host, next);
  };
  const obstacle = state === "missing" ? text.needsInstalling : isOn && state !== "granted" && text.refused;
  return html`<div class="fields">
      ${select("minutesBefore", MINUTES, (minutes) => `${minutes} min`)}${select("level", LEVELS, text.levelName)}
    </div>
    <div class="row spread">
      ${checkbox(host, { name: "reminders", label: text.remindMe, value: isOn, change: turn })}
      ${button(host, { name: "try-reminder", label: text.tryIt, kind: "quiet", icon: "play", press: test })}
    </div>
    <p class="hint">${text.needsPage}</p>
    ${obstacle ? html`<p class="note">${obstacle}</p>` : nothing} ${calendarTools(host, diary, minutesBefore)}`;
}
