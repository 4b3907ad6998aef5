// The answers in plain sentences.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Forecast, Milestone } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatChance, formatCount } from "../../../../kit/format.ts";
import { dayName, dayOf } from "../../features/diary/server-clock.ts";
import { changedMark, ruleMark } from "../../features/rules/marks.ts";
import { readingInForce } from "../../features/rules/texts.ts";
import { showView } from "../../model/places.ts";
import { seal } from "../../model/texts.ts";
import { NOTHING_SUPPOSED } from "./inputs.ts";
import type { OddsModel } from "./model.ts";
import { emphasised, formatRough, momentName, readingName } from "./wording.ts";

const unbroken = (words: string): string => words.replaceAll(" ", "\u00a0");

/** The first is about half the time. Without `dated` they stay true whenever they are read. */
export function waitSentences(
  model: OddsModel,
  { milestones, attempts }: Forecast,
  dated: boolean,
): string[] {
  const { host, text } = model;
  const count = (number: number): string => formatCount(host.lang, number, ...text.attempt);
  const word = ({ level, attempts, at }: Milestone): string =>
    `${text.within(level, count(attempts))}${dated ? ` (${unbroken(momentName(model, at))})` : ""}.`;
  const [half, most] = milestones;
  const certain = milestones.find(({ level }) => level === 1);
  if (!half) return [text.beyondSight(count(attempts.length))];
  // A level reached in the same attempt as a higher one tells nothing more.
  const telling = [half, most, certain].filter((one) => one !== undefined);
  return telling.filter((one, index) => one.attempts !== telling[index + 1]?.attempts).map(word);
}

export function longRunSentences({ host: { lang }, text, longRun }: OddsModel): string[] {
  const { perDay, daysBetweenS, pityShare } = longRun;
  const pace =
    perDay.S > 1
      ? text.sADay(formatRough(lang, perDay.S))
      : text.daysBetween(formatRough(lang, daysBetweenS), daysBetweenS);
  return [
    `${pace} ${text.byPity(formatChance(lang, pityShare, 0))}`,
    text.dayPays(formatRough(lang, perDay.certificates), formatRough(lang, perDay.zeny)),
  ];
}

function firstDaySentence(model: OddsModel, { attempts }: Forecast): string {
  const first = attempts[0]?.at ?? 0;
  const last = attempts.findLast(({ at }) => dayOf(at) === dayOf(first));
  return model.text.byEndOf(
    dayName(model.host.lang, first, model.now),
    formatChance(model.host.lang, last?.within ?? 0, 0),
  );
}

function startingPoint(model: OddsModel): string {
  const { host, text, diary } = model;
  const { pity, lastS, from } = model.inputs;
  const known = diary.sightings.length;
  const sentences = [
    known > 0
      ? text.fromDiary(formatCount(host.lang, known, ...text.sighting))
      : text.fromNothing(model.longRun.medianAttempts),
  ];
  if (pity !== undefined) sentences[0] = text.fromCount(model.pity);
  if (lastS !== undefined) sentences[0] = text.fromLastS(momentName(model, lastS));
  if (from !== undefined) sentences.push(text.fromMoment(momentName(model, from)));
  if (model.isApart) sentences.push(text.diaryRules(readingName(host.lang, diary.facts.rules.draw)));
  if (model.longRun.blockedADay > 0) sentences.push(text.withBlocked);
  return sentences.join(" ");
}

/** Leads to the diary, or back to it from what a scenario supposes. An article has none. */
export function diaryButton(model: OddsModel, isSupposed: boolean): unknown {
  const { host, text } = model;
  if (host.embedded) return nothing;
  return isSupposed
    ? button(host, { name: "use-diary", label: text.useDiary, press: () => model.set(NOTHING_SUPPOSED) })
    : button(host, { name: "open-diary", label: text.openDiary, press: () => showView(host, "today") });
}

export function headlineCard(model: OddsModel, chart: unknown): TemplateResult {
  const { host, text, session, forecast, isSupposed } = model;
  // With nothing known, a day and an hour would look like news of this server.
  const isDated = isSupposed || model.diary.sightings.length > 0;
  const [lead = "", ...others] =
    forecast instanceof Error
      ? [text.noForecast]
      : [...waitSentences(model, forecast, isDated), firstDaySentence(model, forecast)];
  const items = (sentences: string[]): TemplateResult[] =>
    sentences.map((each) => html`<li>${emphasised(each)}</li>`);
  return html`<div class="card headline" data-card="headline">
    <div class="headline-lead">${seal("S")}<p class="lead">${emphasised(lead)}</p></div>
    <div class="source">
      <p class="hint">${startingPoint(model)}</p>
      ${diaryButton(model, isSupposed)}
    </div>
    <div class="stack" data-card="wait">${chart}</div>
    <ul>
      ${items(model.isApart ? others : [...others, ...longRunSentences(model)])}
    </ul>
    ${model.isApart ? html`<p class="label">${text.inScenario}</p><ul>${items(longRunSentences(model))}</ul>` : nothing}
    <p class="hint basis">
      <span>${readingInForce(host.lang, session.facts.rules, "draw")} ${ruleMark(session, "draw")}</span>
      <span>${text.pityCounts[session.facts.rules.pity.counts]} ${ruleMark(session, "pity")} ${changedMark(session, "pity.after")}</span>
    </p>
  </div>`;
}
