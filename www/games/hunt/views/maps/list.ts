// The hunt's maps, by the ranks that spawn on them. Only real terrain gets a picture.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { MapSurvey, Rank } from "#engine/hunt/bingo_book.js";
import { button, segmented } from "../../../../kit/controls.ts";
import { openMapFiles } from "../../features/terrain/open-files.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { MAPS_TEXTS } from "./texts.ts";

export interface MapList {
  surveys: MapSurvey[];
  /** Only maps of this rank, and with this in their name. */
  rank: Rank | undefined;
  part: string | undefined;
  current: string | undefined;
  filter(rank: Rank | undefined): void;
  open(map: string): void;
}

/** C, then C and B, then B, and so on. */
const order = ({ ranks }: MapSurvey): number =>
  ranks.reduce((sum, rank) => sum + RANKS.indexOf(rank), 0) / ranks.length;

export function mapList(session: HuntSession, list: MapList): TemplateResult {
  const { host } = session;
  const text = MAPS_TEXTS[host.lang];
  const { surveys, rank, part = "" } = list;
  const groups = new Map<string, MapSurvey[]>();
  for (const survey of surveys.toSorted((a, b) => order(a) - order(b))) {
    if ((rank && !survey.ranks.includes(rank)) || !survey.map.includes(part)) continue;
    groups.set(survey.ranks.join(), [...(groups.get(survey.ranks.join()) ?? []), survey]);
  }
  const tile = ({ map, source }: MapSurvey): TemplateResult =>
    html`<li>
      <button type="button" class="tile" aria-current=${map === list.current ? "true" : nothing} @click=${() => list.open(map)}>
        ${
          source === "file"
            ? html`<canvas data-map=${map} width="1" height="1" aria-hidden="true"></canvas>
                <span class="mark published">${text.real}</span>`
            : nothing
        }
        <strong>${map}</strong>
      </button>
    </li>`;
  const group = (maps: MapSurvey[]): TemplateResult =>
    html`<div class="rank-group">
      <h4>${maps[0]?.ranks.map(seal)}</h4>
      <ul class="gallery">${maps.map((survey) => keyed(survey.map, tile(survey)))}</ul>
    </div>`;
  const real = surveys.filter(({ source }) => source === "file").length;
  const load = { name: "map-files", label: HUNT_TEXTS[host.lang].terrain, icon: "map" } as const;
  return html`<section class="stack">
    <div class="row spread">
      <h3>${text.list} <span class="hint">${text.realCount(real, surveys.length)}</span></h3>
      <div class="row filters">
        ${segmented<Rank | undefined>(host, {
          name: "rank",
          label: text.rank,
          hideLabel: true,
          value: rank,
          choices: [[undefined, text.all], ...RANKS.map((each) => [each, each] as const)],
          change: list.filter,
        })}
        ${host.embedded ? nothing : button(host, { ...load, press: () => openMapFiles(session) })}
      </div>
    </div>
    ${groups.size === 0 ? html`<p class="muted">${text.noMatch}</p>` : html`<div class="rank-groups">${[...groups.values()].map(group)}</div>`}
  </section>`;
}
