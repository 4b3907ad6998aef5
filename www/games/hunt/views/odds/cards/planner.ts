// What one player earns a day, and the days to a target.
import { html, type TemplateResult } from "lit-html";
import { huntLimits, type Rank } from "#engine/odds/bingo_book.js";
import { type Choices, chanceField, checkbox, selectField, wholeField } from "../../../../../kit/controls.ts";
import { formatCount, formatHour } from "../../../../../kit/format.ts";
import { refusalFrom } from "../../../../../kit/refusal-from.ts";
import { RANKS } from "../../../state.ts";
import { MAX_TARGET } from "../inputs.ts";
import type { OddsModel } from "../model.ts";
import { averageCell, card, type Figures, foldedTable } from "../parts.ts";
import { ODDS_TEXTS } from "../texts.ts";
import { formatRough } from "../wording.ts";

const TARGETS = { certificates: "targetCertificates", zeny: "targetZeny" } as const;
type Reward = keyof typeof TARGETS;

const numbered = (count: number, from: number, label: (value: number) => string): Choices<number> =>
  Array.from({ length: count }, (_, index) => [from + index, label(from + index)]);

function habitFields(model: OddsModel): TemplateResult {
  const { host, text, inputs } = model;
  const select = (key: "place" | "firstHour" | "endHour", choices: Choices<number>): TemplateResult =>
    selectField(host, {
      name: key,
      label: text[key],
      value: inputs[key],
      choices,
      change: (value) => model.set({ [key]: value }),
    });
  const size = selectField(host, {
    name: "partySize",
    label: text.partySize,
    value: inputs.partySize,
    choices: numbered(huntLimits().members, 1, text.players),
    change: (partySize) => model.set({ partySize, place: Math.min(model.inputs.place, partySize) }),
  });
  const hours = numbered(24, 0, (hour) => formatHour(hour * 60));
  const beats = (rank: Rank): TemplateResult =>
    checkbox(host, {
      name: `beats.${rank}`,
      label: rank,
      value: inputs.ranks.includes(rank),
      change: (can) =>
        model.set({ ranks: RANKS.filter((one) => (one === rank ? can : model.inputs.ranks.includes(one))) }),
    });
  const setWins = (winPercent: number): void => {
    // The field would show anything finer as a round figure, 0% or 100% among them.
    if (Number(winPercent.toFixed(2)) !== winPercent)
      throw refusalFrom(ODDS_TEXTS, ({ twoDecimals }) => twoDecimals);
    model.set({ winPercent });
  };
  const target = (key: (typeof TARGETS)[Reward]): TemplateResult =>
    wholeField(host, {
      name: key,
      label: text[key],
      value: inputs[key],
      max: MAX_TARGET,
      change: (value) => model.set({ [key]: value }),
    });
  return html`<div class="pairs">
    ${size}${select("place", numbered(inputs.partySize + 1, 0, text.placeName))}
    ${select("firstHour", hours)}${select("endHour", hours)}
    <div class="whole" role="group" aria-label=${text.beats}>
      <p class="label">${text.beats}</p>
      <div class="by-rank">${RANKS.map(beats)}</div>
    </div>
    <div class="whole">
      ${chanceField(host, {
        name: "winPercent",
        label: text.winPercent,
        value: inputs.winPercent,
        change: setWins,
      })}
    </div>
    ${target("targetCertificates")}${target("targetZeny")}
  </div>`;
}

function figures({ host: { lang }, text, plan }: OddsModel): Figures {
  const { winsADay, certificates, zeny } = plan;
  const row = (label: string, wins: number, earned: number, paid: number): Figures["rows"][number] => [
    label,
    averageCell(lang, wins),
    averageCell(lang, earned),
    averageCell(lang, paid, 0),
  ];
  const allWins = RANKS.reduce((sum, rank) => sum + winsADay[rank], 0);
  return {
    head: ["Rank", text.aDay.wins, text.aDay.certificates, text.aDay.zeny],
    rows: [
      ...RANKS.map((rank) =>
        row(rank, winsADay[rank], certificates.perDayByRank[rank], zeny.perDayByRank[rank]),
      ),
      row("Total", allWins, certificates.perDay, zeny.perDay),
    ],
  };
}

export function plannerCard(model: OddsModel): TemplateResult {
  const {
    host: { lang },
    text,
    plan,
    inputs,
  } = model;
  const tile = (reward: Reward): TemplateResult => {
    const { perDay, daysToTarget } = plan[reward];
    const reach =
      daysToTarget === undefined ? text.never : text.targetIn(formatCount(lang, daysToTarget, ...text.day));
    return html`<div data-earned=${reward}>
      <dt>${text.aDay[reward]}</dt>
      <dd><strong>${formatRough(lang, perDay)}</strong></dd>
      <dd>${inputs[TARGETS[reward]] > 0 ? reach : text.noTarget}</dd>
    </div>`;
  };
  const attempts = formatCount(lang, plan.attemptsADay, ...text.attempt);
  return card(
    model,
    "planner",
    html`${habitFields(model)}
      <div aria-live="polite" aria-atomic="true">
        <dl class="tiles">${tile("certificates")}${tile("zeny")}</dl>
      </div>
      <p class=${plan.attemptsADay > 0 ? "hint" : "note"}>
        ${plan.attemptsADay > 0 ? text.planHint(attempts) : text.noAttempts}
      </p>
      ${foldedTable(model, "planner", () => figures(model))}`,
  );
}
