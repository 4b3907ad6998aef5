// What one player earns a day, and the days to a target.
import { html, type TemplateResult } from "lit-html";
import { huntLimits, type PartyPlan, type Rank } from "#engine/hunt/bingo_book.js";
import { type Choices, chanceField, selectField, wholeField } from "../../../../kit/controls.ts";
import { formatChance, formatCount } from "../../../../kit/format.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { byRank, hourFields } from "../../features/diary/fields.ts";
import { RANKS } from "../../model/state.ts";
import { averageCell, card, type Figures, foldedTable } from "./card.ts";
import { MAX_TARGET } from "./inputs.ts";
import type { OddsModel } from "./model.ts";
import { ODDS_TEXTS } from "./texts.ts";
import { formatRough } from "./wording.ts";

const USUAL_SIZES = [1, 3, 6, 12];
const TARGETS = { certificates: "targetCertificates", zeny: "targetZeny" } as const;
type Reward = keyof typeof TARGETS;

const numbered = (count: number, from: number, label: (value: number) => string): Choices<number> =>
  Array.from({ length: count }, (_, index) => [from + index, label(from + index)]);

function partyFields(model: OddsModel): TemplateResult {
  const { host, text, inputs } = model;
  const size = selectField(host, {
    name: "partySize",
    label: text.partySize,
    value: inputs.partySize,
    choices: numbered(huntLimits().members, 1, text.players),
    change: (partySize) => model.set({ partySize, place: Math.min(model.inputs.place, partySize) }),
  });
  const rate = (rank: Rank): TemplateResult =>
    chanceField(host, {
      name: `winRates.${rank}`,
      label: `Rank ${rank}`,
      value: inputs.winRates[rank],
      change(percent) {
        // The field would show anything finer as a round figure, 0% or 100% among them.
        if (Number(percent.toFixed(2)) !== percent)
          throw refusalFrom(ODDS_TEXTS, ({ twoDecimals }) => twoDecimals);
        model.set({ winRates: { ...model.inputs.winRates, [rank]: percent } });
      },
    });
  return html`<div class="habits">${size}${hourFields(host, inputs, (change) => model.set(change))}</div>
    <div class="group" role="group" aria-label=${text.winPercent}>
      <p class="label">${text.winPercent}</p>
      ${byRank(rate)}
    </div>`;
}

function sizesTable({ host: { lang }, text, parties, inputs }: OddsModel): TemplateResult {
  const row = ({ size, certificates, zeny, breakEvenPercent }: PartyPlan): TemplateResult => {
    const isOwn = size === inputs.partySize;
    const even =
      breakEvenPercent === undefined ? text.neverEven : formatChance(lang, breakEvenPercent / 100, 0);
    return html`<tr data-size=${size} aria-current=${isOwn}>
      <th scope="row">${text.sizeName(size)}</th>
      <td class="number">${formatRough(lang, certificates)}</td>
      <td class="number">${formatRough(lang, zeny)}</td>
      <td class="number">${isOwn ? text.ownParty : even}</td>
    </tr>`;
  };
  const head = (label: string, column: number): TemplateResult =>
    html`<th scope="col" class=${column ? "number" : ""}>${label}</th>`;
  const shown = parties.filter(({ size }) => size === inputs.partySize || USUAL_SIZES.includes(size));
  return html`<table class="sizes">
    <thead><tr>${text.sizesHead.map(head)}</tr></thead>
    <tbody>${shown.map(row)}</tbody>
  </table>`;
}

function targetFields(model: OddsModel): TemplateResult {
  const { host, text, inputs } = model;
  const target = (key: (typeof TARGETS)[Reward]): TemplateResult =>
    wholeField(host, {
      name: key,
      label: text[key],
      value: inputs[key],
      max: MAX_TARGET,
      isAmount: key === "targetZeny",
      change: (value) => model.set({ [key]: value }),
    });
  const place = selectField(host, {
    name: "place",
    label: text.place,
    value: inputs.place,
    choices: numbered(inputs.partySize + 1, 0, text.placeName),
    change: (value) => model.set({ place: value }),
  });
  return html`<div class="pairs">${target("targetCertificates")}${target("targetZeny")}${place}</div>`;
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

export function targetContent(model: OddsModel): TemplateResult {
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
  return html`${targetFields(model)}
    <div aria-live="polite" aria-atomic="true"><dl class="tiles">${tile("certificates")}${tile("zeny")}</dl></div>
    ${foldedTable(model, "target", () => figures(model))}`;
}

export function earningsCard(model: OddsModel): TemplateResult {
  const { host, text, plan } = model;
  const attempts = formatCount(host.lang, plan.attemptsADay, ...text.attempt);
  const result = html`${sizesTable(model)}<p class="hint">${text.planHint(attempts)}</p>`;
  const none = html`<p class="note">${text.noAttempts}</p>`;
  return card(model, "earnings", html`${partyFields(model)}${plan.attemptsADay > 0 ? result : none}`);
}
