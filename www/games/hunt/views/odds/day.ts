// What becomes of a day's attempts, on average.
import { html, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { formatCount } from "../../../../kit/format.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { averageCell, bar, chanceCell, type Figures, foldedTable } from "./card.ts";
import type { OddsModel } from "./model.ts";
import { formatAverage, formatRough } from "./wording.ts";

export function dayFigures({ host: { lang }, text, longRun }: OddsModel): Figures {
  const { perAttempt, perDay, missesADay, blockedADay } = longRun;
  return {
    head: text.dayHead,
    rows: [
      ...RANKS.map((rank) => [
        `Rank ${rank}`,
        chanceCell(lang, perAttempt[rank]),
        averageCell(lang, perDay[rank], 3),
      ]),
      [text.measures.misses, chanceCell(lang, perAttempt.none), averageCell(lang, missesADay, 3)],
      [text.measures.blocked, "", averageCell(lang, blockedADay, 3)],
      [HUNT_TEXTS[lang].certificates, "", averageCell(lang, perDay.certificates, 1)],
      ["Zeny", "", averageCell(lang, perDay.zeny, 0)],
    ],
  };
}

export function dayContent(model: OddsModel): TemplateResult {
  const {
    host: { lang },
    text,
    session,
  } = model;
  const { perDay, missesADay, blockedADay } = model.longRun;
  const most = Math.max(...RANKS.map((rank) => perDay[rank]), missesADay, blockedADay);
  const line = (label: unknown, value: number, rank?: Rank): TemplateResult =>
    html`<li class=${rank ? `rank-${rank}` : ""}>
      <span>${label}</span>${bar(value / most)}<b>${formatAverage(lang, value)}</b>
    </li>`;
  const rankLine = (rank: Rank): TemplateResult => line(seal(rank), perDay[rank], rank);
  return html`<p class="hint">${text.dayIntro(formatCount(lang, session.facts.attemptsADay, ...text.attempt))}</p>
      <ul class="bars">
        ${RANKS.map(rankLine)}${line(text.measures.misses, missesADay)}${line(text.measures.blocked, blockedADay)}
      </ul>
      <dl class="tiles">
        <div>
          <dt>${text.aDay.certificates}</dt>
          <dd><strong>${formatRough(lang, perDay.certificates)}</strong></dd>
        </div>
        <div>
          <dt>${text.aDay.zeny}</dt>
          <dd><strong>${formatRough(lang, perDay.zeny)}</strong></dd>
        </div>
      </dl>
      ${foldedTable(model, "day", () => dayFigures(model))}`;
}
