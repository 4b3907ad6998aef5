// Hoje: the player's diary of the real server. It shares nothing with the simulated hunt.

import { html, nothing, type TemplateResult } from "lit-html";
import { assumedMark } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { undoButtons } from "../../../../kit/undo.ts";
import type { Summary, View } from "../../../../shell/contract.ts";
import { fromLink } from "../../features/diary/exchange.ts";
import fieldStyles from "../../features/diary/fields.css";
import { foldedCard } from "../../features/diary/fields.ts";
import { REMINDER_CHOICE } from "../../features/diary/reminder-choice.ts";
import { DAY, MINUTE } from "../../features/diary/server-clock.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { dayCard } from "./day-list.ts";
import { isForDiary, takeFiles } from "./intake.ts";
import { offerMerge } from "./merge-dialog.ts";
import { TodayModel } from "./model.ts";
import { countsSeconds, outlookCard, secondsLeft } from "./outlook.ts";
import { recorderCard } from "./recorder.ts";
import { reminderTools } from "./reminder-tools.ts";
import { settingsTools } from "./settings.ts";
import { shareWeek, sharingTools } from "./sharing.ts";
import styles from "./today.css";

function heading({ host, text, diary }: TodayModel): TemplateResult {
  const isChanged = Object.keys(diary.facts.changes).length > 0;
  return html`<header>
    <h2>
      <span class="view-title">${text.title}</span>
      ${isChanged ? html`<span class="mark changed">${HUNT_TEXTS[host.lang].changedRules}</span>` : nothing}
    </h2>
    ${host.embedded ? nothing : undoButtons(host)}
    <p class="hint">${host.embedded ? text.notLiveInArticle : text.notLive}</p>
  </header>`;
}

function tools(model: TodayModel, session: HuntSession): TemplateResult {
  const { host, text, unfolded } = model;
  const isReminding = host.playerData(REMINDER_CHOICE).value.isOn;
  const cards = [
    { name: "sharing", title: text.sharing, content: () => sharingTools(model) },
    { name: "reminders", title: text.reminders(isReminding), content: () => reminderTools(model) },
    { name: "settings", title: text.settings, content: () => settingsTools(model, session.facts.changes) },
  ];
  return html`<div class="stack tools">${cards.map((card) => foldedCard(host, unfolded, card))}</div>`;
}

/** It stays on a wiki page for months, so it holds nothing of the clock or the diary. */
function summaryOf(model: TodayModel): Summary {
  const { text } = model;
  const times = model.attemptsOn(0).map(formatHour).join(", ");
  return { title: text.title, lines: [text.attemptTimes(times), text.keepADiary] };
}

export function createView(session: HuntSession): View<{ day: number }> {
  const { host } = session;
  const model = new TodayModel(host);
  let tick: ReturnType<typeof setTimeout> | undefined;

  return {
    styles: [fieldStyles, styles],
    histories: [model.diary.history],
    place: () => ({ day: model.day }),
    goTo: ({ day }) => model.showDayOf(day * DAY),
    render() {
      model.readClock();
      const assumed = assumedMark(host, model.text.settings, () =>
        settingsTools(model, session.facts.changes),
      );
      // An article's widget keeps nothing, so it only points the way to the diary.
      const invitation = html`<a href="${host.site.href}index.html?view=today" target="_blank">${model.text.keepADiary}</a>`;
      return html`<div class="today stack">
        ${heading(model)}
        ${
          host.embedded
            ? html`${outlookCard(model, assumed)}${invitation}`
            : html`<div class="sheet">
                ${outlookCard(model, assumed)}${recorderCard(model)}${dayCard(model)}${tools(model, session)}
              </div>`
        }
      </div>`;
    },
    // Only a redraw sets the timer, so it lapses while the view is off screen.
    rendered() {
      const step = countsSeconds(secondsLeft(model) - 60) ? 1000 : MINUTE;
      clearTimeout(tick);
      tick = setTimeout(() => host.update(), step - (Date.now() % step));
    },
    summary: () => summaryOf(model),
    share: () => shareWeek(model).catch(host.fail),
    takeFiles(files) {
      const own = files.filter(isForDiary);
      if (own.length > 0) takeFiles(model, own).catch(host.fail);
      return files.filter((file) => !own.includes(file));
    },
    receiveLink: (payload, done) => offerMerge(model, fromLink(payload), done),
    destroy: () => clearTimeout(tick),
  };
}
