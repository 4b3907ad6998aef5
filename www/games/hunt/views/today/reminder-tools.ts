// The choice of reminders, with what each needs to work.
import { html, nothing, type TemplateResult } from "lit-html";
import { readDiary } from "#engine/hunt/bingo_book.js";
import { button, checkbox, selectField } from "../../../../kit/controls.ts";
import { download } from "../../../../kit/transfer.ts";
import { toCalendar } from "../../features/diary/calendar.ts";
import { REMINDER_CHOICE, type ReminderChoice } from "../../features/diary/reminder-choice.ts";
import { askToRemind, notificationState, tryReminder } from "../../features/diary/reminders.ts";
import { DAY, dayOf } from "../../features/diary/server-clock.ts";
import type { TodayModel } from "./model.ts";

const MINUTES = [1, 2, 3, 5, 10, 15];
const LEVELS = [0, 5, 10, 20, 30, 40, 50, 60, 70, 80];

function saveCalendar(model: TodayModel, minutesBefore: number): void {
  const { zone, rules, firstHour, endHour } = model.diary.settings;
  const now = dayOf(model.now) * DAY + firstHour * 60 - 1;
  const { attempts } = readDiary({ now, rules, hours: { from: firstHour, until: endHour } }).evening;
  download(toCalendar(model.host.lang, attempts, zone, minutesBefore), "nukenin.ics", "text/calendar");
}

export function reminderTools(model: TodayModel): TemplateResult {
  const { host, text, diary } = model;
  const data = host.playerData(REMINDER_CHOICE);
  const { isOn, minutesBefore } = data.value;
  const choose = (change: Partial<ReminderChoice>): void =>
    data.update((choice) => ({ ...choice, ...change }));
  const turn = (on: boolean): void => {
    choose({ isOn: on });
    if (on) askToRemind(host);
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
  const test = (): Promise<void> => tryReminder(host, diary).catch(host.fail);
  const calendar = button(host, {
    name: "calendar",
    label: text.calendar,
    icon: "save",
    disabled: model.report.evening.attempts.length === 0,
    press: () => saveCalendar(model, minutesBefore),
  });
  const isSilenced = isOn && notificationState() !== "granted";
  return html`<div class="pairs">
      ${select("minutesBefore", MINUTES, (minutes) => `${minutes} min`)}${select("level", LEVELS, text.levelName)}
    </div>
    <div class="row spread">
      ${checkbox(host, { name: "reminders", label: text.remindMe, value: isOn, change: turn })}
      ${button(host, { name: "try-reminder", label: text.tryIt, kind: "quiet", icon: "play", press: test })}
    </div>
    <p class="hint">${text.needsPage}</p>
    ${isSilenced ? html`<p class="note">${text.noNotifications}</p>` : nothing}
    <div class="row">${calendar}</div>
    <p class="hint">${text.calendarHint}</p>`;
}
