// The answers in plain sentences.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Forecast, Milestone } from "#engine/odds/bingo_book.js";
import { formatChance, formatCount } from "../../../../../kit/format.ts";
import { ruleMark } from "../../../rules/marks.ts";
import { seal } from "../../../texts.ts";
import type { OddsModel } from "../model.ts";
import { dayOf } from "../server-clock.ts";
import { dayName, emphasised, formatRough, momentName, readingName } from "../wording.ts";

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
  return model.text.byEndOf(dayName(model, first), formatChance(model.host.lang, last?.within ?? 0, 0));
}

function startingPoint(model: OddsModel): string {
  const {
    text,
    inputs: { lastS, from },
  } = model;
  const sentences = [lastS === null ? text.fromCount(model.pity) : text.fromLastS(momentName(model, lastS))];
  if (from !== null) sentences.push(text.fromMoment(momentName(model, from)));
  if (model.longRun.blockedADay > 0) sentences.push(text.withBlocked);
  return [...sentences, text.serverTimes].join(" ");
}

export function headlineCard(model: OddsModel): TemplateResult {
  const { host, text, session, forecast } = model;
  const [lead = "", ...others] =
    forecast instanceof Error
      ? [text.noForecast]
      : [...waitSentences(model, forecast, true), firstDaySentence(model, forecast)];
  return html`<div class="card headline" data-card="headline">
    <div class="headline-lead">
      ${seal("S")}
      <div>
        <p class="lead">${emphasised(lead)}</p>
        ${forecast instanceof Error ? nothing : html`<p class="hint">${startingPoint(model)}</p>`}
      </div>
    </div>
    <ul>
      ${[...others, ...longRunSentences(model)].map((sentence) => html`<li>${emphasised(sentence)}</li>`)}
    </ul>
    <p class="hint basis">
      <span
        >${text.reading}: ${readingName(host.lang, session.facts.rules.draw)}
        ${ruleMark(session, "draw")}</span
      >
      <span>${text.pityCounts[session.facts.rules.pity.counts]} ${ruleMark(session, "pity")}</span>
    </p>
  </div>`;
}
