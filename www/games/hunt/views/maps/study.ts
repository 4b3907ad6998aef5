// What is known of one map: the rank that an announcement of it gives away, and its figures.
import { html, nothing, type TemplateResult } from "lit-html";
import { type MapSurvey, type Rank, rankOnMap } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { formatChance, formatCount, formatNumber } from "../../../../kit/format.ts";
import { Memo } from "../../../../kit/memo.ts";
import { readingNote } from "../../features/rules/marks.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { MAPS_TEXTS } from "./texts.ts";

/** What is worked out once for the open map. */
export interface Study {
  survey: MapSurvey;
  chances: ReturnType<typeof rankOnMap>;
  /** On real terrain only. */
  hasPockets: boolean;
  /** Worked out when first asked for, since it takes as long as the survey. */
  pockets(): Cell[];
}

export function studyMap({ maps, facts }: HuntSession, map: string): Study {
  const survey = maps.atlas.survey(map, facts.changes);
  const hasPockets = survey.source === "file" && Boolean(survey.pocketCells);
  const memo = new Memo<Cell[]>();
  const pockets = (): Cell[] =>
    memo.get([], () => (hasPockets ? maps.atlas.pockets(map, facts.changes) : []));
  return { survey, chances: rankOnMap(map, facts.changes), hasPockets, pockets };
}

export const possibleRanks = ({ chances }: Study) => RANKS.filter((rank) => chances[rank] > 0);

export function figuresOf({ host: { lang }, facts }: HuntSession, survey: MapSurvey): [string, string][] {
  const text = MAPS_TEXTS[lang];
  const { x, y, spread } = facts.rules.spawn;
  const { size, spawnCells, windowCells, pocketCells, baseWalkable } = survey;
  const [width = Infinity, height = Infinity] = size ?? [];
  const span = (centre: number, side: number): string =>
    `${Math.max(0, centre - spread)}–${Math.min(side - 1, centre + spread)}`;
  const known = <T>(value: T | undefined, word: (value: T) => string): string =>
    value === undefined ? text.unknown : word(value);
  const isOffMap = (reach: number): boolean => x - reach >= width || y - reach >= height;
  return [
    [text.size, known(size, (sides) => sides.join(" × "))],
    [text.window, isOffMap(spread) ? text.offMap : text.windowOf(span(x, width), span(y, height))],
    [
      text.spawnCells,
      known(spawnCells, (cells) =>
        text.of(
          formatNumber(lang, cells),
          formatNumber(lang, windowCells),
          formatChance(lang, cells / windowCells, 0),
        ),
      ),
    ],
    [text.pockets, known(pocketCells, (cells) => formatCount(lang, cells, ...HUNT_TEXTS[lang].cell))],
    [
      text.base(`${x}, ${y}`),
      isOffMap(0) ? text.baseOffMap : known(baseWalkable, (isFree) => (isFree ? text.free : text.blocked)),
    ],
  ];
}

/** The ranks that an announcement of the map can mean, unless the diary knows which it is. */
export function rankChances({ host }: HuntSession, study: Study, known: Rank | undefined): unknown {
  const text = MAPS_TEXTS[host.lang];
  if (known) return seal(known);
  const possible = possibleRanks(study);
  return html`<span class="sr-only">${text.whichRank}:</span>
    ${possible.length === 0 ? text.never : nothing}
    ${possible.map(
      (rank) =>
        html`<span title=${HUNT_TEXTS[host.lang].classes[rank]}
          >${seal(rank)}<strong>${formatChance(host.lang, study.chances[rank])}</strong></span
        >`,
    )}`;
}

export function figuresCard(session: HuntSession, study: Study): TemplateResult {
  const text = MAPS_TEXTS[session.host.lang];
  const { survey } = study;
  const rows = figuresOf(session, survey).map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  );
  return html`<details class="card about">
    <summary>${text.about(survey.map)}</summary>
    <dl class="figures">${rows}</dl>
    ${survey.source === "file" ? nothing : html`<p class="hint">${survey.size ? text.measured : text.unmeasured}</p>`}
    ${possibleRanks(study).length > 1 ? html`<p class="hint">${text.sharedMap} ${readingNote(session, "draw")}</p>` : nothing}
  </details>`;
}
