// Which reading best explains what the player has seen.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ReadingChance } from "#engine/hunt/bingo_book.js";
import { button, checkbox } from "../../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { RANKS } from "../../model/state.ts";
import { seal } from "../../model/texts.ts";
import { bar, chanceCell, type Figures, foldedTable } from "./card.ts";
import { diaryButton } from "./headline.ts";
import type { OddsModel } from "./model.ts";
import { useReading } from "./readings.ts";
import { ODDS_TEXTS } from "./texts.ts";
import { emphasised, readingName } from "./wording.ts";

function undatedNote({ host, text, diary }: OddsModel): unknown {
  const { undated } = diary.stored;
  if (!undated) return nothing;
  const name = bothFrom(ODDS_TEXTS, (say) => say.undatedDropped);
  const press = (): void => diary.edit(name, () => ({ undated: undefined }), { offer: true });
  const count = RANKS.reduce((sum, rank) => sum + undated.spawns[rank], undated.misses);
  return html`<div class="source">
    <p class="hint">${text.undated(formatNumber(host.lang, count))}</p>
    ${button(host, { name: "drop-undated", label: text.dropUndated, press })}
  </div>`;
}

function counts(model: OddsModel): TemplateResult {
  const { host, text, diary } = model;
  const { spawns, misses, unsure, countsMisses, isSupposed } = model.tally;
  const count = (name: string, label: unknown, value: number): TemplateResult =>
    html`<div data-seen=${name}><dt>${label}</dt><dd>${formatNumber(host.lang, value)}</dd></div>`;
  const trust = checkbox(host, {
    name: "countsMisses",
    label: text.countsMisses,
    value: countsMisses,
    change: (isOn) =>
      isSupposed ? model.set({ countsMisses: isOn }) : diary.configure({ countsMisses: isOn }),
  });
  return html`<div class="source">
      <p class="hint">${isSupposed ? text.scenarioCounts : text.evidenceIntro} ${unsure > 0 ? text.unsure(unsure) : nothing}</p>
      ${diaryButton(model, isSupposed)}
    </div>
    <dl class="seen">
      ${RANKS.map((rank) => count(rank, seal(rank), spawns[rank]))}${count("misses", text.measures.misses, misses)}
    </dl>
    ${isSupposed ? nothing : undatedNote(model)}${trust}`;
}

export function evidenceContent(model: OddsModel): TemplateResult {
  const { host, text, session, diary, tally } = model;
  const { lang } = host;
  const { verdict, best, readings } = model.evidence;
  const hasSeen = RANKS.some((rank) => tally.spawns[rank] > 0) || tally.misses > 0;
  const advice = tally.countsMisses ? text.keepCounting : text.countMisses;
  const tooFew = `${text.tooFew} ${hasSeen ? advice : text.startCounting}`;
  const answer = best
    ? text.likely(readingName(lang, best))
    : verdict === "none-fits"
      ? text.noneFits
      : tooFew;
  const line = ({ draw, chance }: ReadingChance): TemplateResult =>
    html`<li class=${draw === best ? "best" : ""}>
      <span>${readingName(lang, draw)}</span>${bar(chance)}<b>${formatChance(lang, chance)}</b>
    </li>`;
  const figures = (): Figures => ({
    head: [text.reading, text.chance],
    rows: readings.map(({ draw, chance }) => [readingName(lang, draw), chanceCell(lang, chance)]),
  });
  const isInDiary = tally.isSupposed || best === diary.facts.rules.draw;
  const adopt =
    best &&
    button(host, {
      name: "use-reading",
      label: text.useReading,
      disabled: best === session.facts.rules.draw && isInDiary,
      press() {
        useReading(model, best);
        if (!isInDiary) diary.configure({ rules: { ...diary.settings.rules, draw: best } });
      },
    });
  return html`${counts(model)}
    <p class="verdict" role="status" data-verdict=${verdict}>${emphasised(answer)}</p>
    ${verdict === "none-fits" ? nothing : html`<ul class="bars">${readings.map(line)}</ul>`}
    ${adopt ? html`<div class="row">${adopt}</div>` : nothing} ${foldedTable(model, "evidence", figures)}`;
}
