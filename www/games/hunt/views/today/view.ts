// Hoje: the player's diary of the real server. It shares nothing with the simulated hunt.

import { html, nothing, type TemplateResult } from "lit-html";
import { assumedMark } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { setTabNews } from "../../../../kit/tab-title.ts";
import { undoButtons } from "../../../../kit/undo.ts";
import type { Summary, View } from "../../../../shell/contract.ts";
import { fromLink } from "../../features/diary/exchange.ts";
import fieldStyles from "../../features/diary/fields.css";
import { foldedCard } from "../../features/diary/fields.ts";
import { DAY, MINUTE } from "../../features/diary/server-clock.ts";
import { reminderTitle, reminderTools } from "../../features/reminders/tools.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import cardStyles from "./card.css";
import { Card, waitingCard } from "./card.ts";
import { countsSeconds, formatMinutes, secondsLeft } from "./countdown.ts";
import { dayCard } from "./day-list.ts";
import { isForDiary, takeFiles, takeText } from "./intake.ts";
import { offerMerge } from "./merge-dialog.ts";
import { TodayModel } from "./model.ts";
import { presentOf } from "./present.ts";
import { settingsTools } from "./settings.ts";
import { shareWeek, sharingTools } from "./sharing.ts";
import styles from "./today.css";
import { totalsTitle, totalsTools } from "./totals.ts";
import { clockWarning, StorageWarnings } from "./warnings.ts";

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

function tools(model: TodayModel): TemplateResult {
  const { host, text, diary, session, unfolded } = model;
  const cards = [
    { name: "sharing", title: text.sharing, content: () => sharingTools(model) },
    { name: "reminders", title: reminderTitle(host), content: () => reminderTools(host, diary) },
    { name: "settings", title: text.settings, content: () => settingsTools(model, session.facts.changes) },
  ];
  return html`<div class="stack tools">${cards.map((card) => foldedCard(host, unfolded, card))}</div>`;
}

function totalsCard(model: TodayModel): unknown {
  if (model.week.kills.length === 0) return nothing;
  const card = { name: "totals", title: totalsTitle(model), content: () => totalsTools(model) };
  return foldedCard(model.host, model.unfolded, card);
}

/** For the tab's title: the living Nukenin's map, or else the time to the next attempt. */
function newsOf(model: TodayModel): string {
  const present = presentOf(model);
  const map = present.stage === "alive" && present.spawn?.map;
  return map || formatMinutes(Math.ceil(secondsLeft(model) / 60));
}

/** It stays on a wiki page for months, so it holds nothing of the clock or the diary. */
function summaryOf(model: TodayModel): Summary {
  const { text } = model;
  const times = model.attemptsOn(0).map(formatHour).join(", ");
  return { title: text.title, lines: [text.attemptTimes(times), text.keepADiary] };
}

export function createView(session: HuntSession): View<{ day: number }> {
  const { host } = session;
  const model = new TodayModel(session);
  const [card, warnings] = [new Card(model), new StorageWarnings(model)];
  let tick: ReturnType<typeof setTimeout> | undefined;

  /** A hidden tab draws nothing, so the title has to keep its own time. */
  const keepTime = (): void => {
    if (!host.embedded) setTabNews(newsOf(model));
    const step = host.active && countsSeconds(secondsLeft(model) - 60) ? 1000 : MINUTE;
    const onTick = (): void => {
      host.update();
      if (host.active || host.embedded) return;
      model.readClock();
      keepTime();
    };
    clearTimeout(tick);
    tick = setTimeout(onTick, step - (Date.now() % step));
  };

  return {
    styles: [fieldStyles, styles, cardStyles],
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
        ${heading(model)}${clockWarning(model)}
        ${
          host.embedded
            ? html`${waitingCard(model, assumed)}${invitation}`
            : html`<div class="sheet">
                <div class="stack">${card.render(assumed)}${warnings.render()}${totalsCard(model)}</div>
                <div class="stack">${dayCard(model)}${tools(model)}</div>
              </div>`
        }
      </div>`;
    },
    rendered() {
      card.rendered();
      keepTime();
    },
    summary: () => summaryOf(model),
    share: () => shareWeek(model).catch(host.fail),
    takeFiles(files) {
      const own = files.filter(isForDiary);
      if (own.length > 0) takeFiles(model, own).catch(host.fail);
      return files.filter((file) => !own.includes(file));
    },
    receiveLink: (payload, done) => offerMerge(model, [fromLink(payload)], done),
    takePaste: (pasted) => takeText(model, pasted),
    destroy() {
      clearTimeout(tick);
      if (tick !== undefined && !host.embedded) setTabNews(undefined);
    },
  };
}
