// The four readings of the published chances, side by side.
import { html, nothing, type TemplateResult } from "lit-html";
import type { DrawRule, ReadingOdds } from "#engine/hunt/bingo_book.js";
import { formatChance } from "../../../../kit/format.ts";
import { ruleMark } from "../../features/rules/marks.ts";
import { RANKS } from "../../model/state.ts";
import { averageCell, type Cell, chanceCell, type Figures, foldedTable } from "./card.ts";
import type { OddsModel } from "./model.ts";
import { formatAverage, formatRough, readingName } from "./wording.ts";

const OUTCOMES = [...RANKS, "none"] as const;
/** A narrower part of a strip has no room for its letter. */
const LETTERED = 0.05;

export const useReading = ({ session }: OddsModel, draw: DrawRule): void =>
  session.editRules((rules) => Object.assign(rules, { draw }));

function figures({ host: { lang }, text, readings }: OddsModel): Figures {
  const row = (label: string, cell: (reading: ReadingOdds) => Cell | string): (Cell | string)[] => [
    label,
    ...readings.map(cell),
  ];
  const name = (outcome: (typeof OUTCOMES)[number]): string =>
    outcome === "none" ? text.measures.misses : outcome;
  return {
    head: [text.reading, ...readings.map(({ draw }) => readingName(lang, draw))],
    rows: [
      ...OUTCOMES.map((outcome) =>
        row(text.anAttempt(name(outcome)), ({ perAttempt }) => chanceCell(lang, perAttempt[outcome])),
      ),
      row(text.aDay.S, ({ perDay }) => averageCell(lang, perDay.S, perDay.S < 1 ? 3 : 2)),
      row(text.measures.byPity, ({ pityShare }) => chanceCell(lang, pityShare)),
      row(text.median, ({ medianAttempts }) =>
        medianAttempts ? averageCell(lang, medianAttempts, 0) : text.veryMany,
      ),
      row(text.aDay.certificates, ({ perDay }) => averageCell(lang, perDay.certificates, 1)),
      row(text.aDay.zeny, ({ perDay }) => averageCell(lang, perDay.zeny, 0)),
    ],
  };
}

export function readingsContent(model: OddsModel): TemplateResult {
  const { host, text, session, readings } = model;
  const { lang } = host;
  const line = ({ draw, perAttempt, perDay, pityShare }: ReadingOdds): TemplateResult => {
    const isInUse = draw === session.facts.rules.draw;
    const part = (outcome: (typeof OUTCOMES)[number]): unknown =>
      perAttempt[outcome] > 0
        ? html`<span class="rank-${outcome}" .style=${`flex-grow:${perAttempt[outcome]}`}
            >${outcome !== "none" && perAttempt[outcome] > LETTERED ? outcome : nothing}</span
          >`
        : nothing;
    return html`<button
      type="button"
      class="reading"
      data-reading=${draw}
      aria-pressed=${isInUse}
      @click=${() => isInUse || host.attempt(() => useReading(model, draw))}
    >
      <span class="row spread"
        ><b>${readingName(lang, draw)}</b>
        ${isInUse ? html`<span class="mark">${text.inUse}</span>` : nothing}</span
      >
      <span class="strip" aria-hidden="true">${OUTCOMES.map(part)}</span>
      <span class="hint"
        >${text.readingLine(
          formatAverage(lang, perDay.S),
          formatChance(lang, pityShare, 0),
          formatRough(lang, perDay.certificates),
        )}</span
      >
    </button>`;
  };
  const key = (outcome: (typeof OUTCOMES)[number]): TemplateResult =>
    html`<span><i class="rank-${outcome}"></i>${outcome === "none" ? text.measures.misses : outcome}</span>`;
  return html`<p class="hint">${text.readingsIntro} ${ruleMark(session, "draw")}</p>
      <div class="readings">${readings.map(line)}</div>
      <p class="legend hint" aria-hidden="true">${text.legend}${OUTCOMES.map(key)}</p>
      ${
        readings.some(({ draw }) => draw === "thresholds")
          ? nothing
          : html`<p class="hint">${text.noThresholds}</p>`
      }
      ${foldedTable(model, "readings", () => figures(model))}`;
}
