// Which reading best explains what the player has seen.
import { html, nothing, type TemplateResult } from "lit-html";
import { oddsLimits, type Rank, type ReadingChance } from "#engine/odds/bingo_book.js";
import { button, checkbox, wholeField } from "../../../../../kit/controls.ts";
import { formatChance } from "../../../../../kit/format.ts";
import { RANKS } from "../../../state.ts";
import { DEFAULTS } from "../inputs.ts";
import type { OddsModel } from "../model.ts";
import { bar, card, chanceCell, type Figures, foldedTable, rankFields } from "../parts.ts";
import { emphasised, readingName } from "../wording.ts";
import { useReading } from "./readings.ts";

function sightingFields(model: OddsModel): TemplateResult {
  const { host, text, inputs } = model;
  const max = oddsLimits().sightings;
  // `count` is read at the press: two taps can land before the next redraw.
  const oneMore = (
    name: string,
    what: string,
    count: () => number,
    change: (value: number) => void,
  ): TemplateResult =>
    button(host, {
      name: `add-${name}`,
      label: text.oneMore(what),
      icon: "plus",
      kind: "icon",
      press: () => change(Math.min(count() + 1, max)),
    });
  const addRank = (rank: Rank, change: (value: number) => void): TemplateResult =>
    oneMore(rank, `Rank ${rank}`, () => model.inputs.seen[rank], change);
  const setMisses = (misses: number): void => model.set({ misses });
  const misses = html`<div class="misses">
      ${wholeField(host, {
        name: "misses",
        label: text.emptyHours,
        value: inputs.misses,
        max,
        change: setMisses,
      })}
      ${oneMore("misses", text.emptyHours, () => model.inputs.misses, setMisses)}
    </div>
    <p class="hint">${text.emptyHint}</p>`;
  return html`<div role="group" aria-label=${text.seen}>${rankFields(model, "seen", max, addRank)}</div>
    <div class="group">
      ${checkbox(host, {
        name: "countsMisses",
        label: text.countsMisses,
        value: inputs.countsMisses,
        change: (countsMisses) => model.set({ countsMisses }),
      })}
      ${inputs.countsMisses ? misses : nothing}
    </div>`;
}

export function evidenceCard(model: OddsModel): TemplateResult {
  const { host, text, inputs, session } = model;
  const { lang } = host;
  const { verdict, best, readings } = model.evidence;
  const hasSeen = RANKS.some((rank) => inputs.seen[rank] > 0) || inputs.misses > 0;
  const tooFew = `${text.tooFew} ${
    !hasSeen ? text.startCounting : inputs.countsMisses ? text.keepCounting : text.countMisses
  }`;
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
  const clear = (): void => model.set({ seen: DEFAULTS.seen, misses: 0 });
  const adopt =
    best &&
    button(host, {
      name: "use-reading",
      label: text.useReading,
      disabled: best === session.facts.rules.draw,
      press: () => useReading(model, best),
    });
  return card(
    model,
    "evidence",
    html`<p class="hint">${text.evidenceIntro}</p>
      ${sightingFields(model)}
      <p class="verdict" role="status" data-verdict=${verdict}>${emphasised(answer)}</p>
      ${
        verdict === "none-fits"
          ? nothing
          : html`<ul class="bars">
              ${readings.map(line)}
            </ul>`
      }
      <div class="row">
        ${adopt}${button(host, {
          name: "clear-sightings",
          label: text.clear,
          icon: "trash",
          kind: "quiet",
          disabled: !hasSeen,
          press: clear,
        })}
      </div>
      ${foldedTable(model, "evidence", figures)}`,
  );
}
