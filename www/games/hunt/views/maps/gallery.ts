// The hunt's maps, by rank. Only real terrain gets a picture of the map; the others get their region's emblem.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { button, segmented } from "../../../../kit/controls.ts";
import { formatCount } from "../../../../kit/format.ts";
import { type Region, regionName, regionOf } from "../../features/search/regions.ts";
import { openMapFiles } from "../../features/terrain/open-files.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { MAPS_TEXTS } from "./texts.ts";

export interface Gallery {
  /** Only maps of this rank, and with this in their name. */
  rank: Rank | undefined;
  part: string | undefined;
  filter(rank: Rank | undefined): void;
  open(map: string): void;
}

/** A skyline and what stands before it, on a 120 × 44 grid. */
const EMBLEMS: Record<Region | "other", [far: string, near: string]> = {
  prt: [
    "M0 32Q28 18 58 28T120 24V44H0z",
    "M0 38Q40 30 70 35V22h3v-3h3v3h2v-8l5-8 5 8v8h2v-3h3v3h3v14l24 1v7H0zM22 35v-5a6 6 0 112 0v5z",
  ],
  moc: [
    "M0 34l30-3 22-20 19 19 11-11 13 13 25-2v14H0zM98 6a5 5 0 100 10 5 5 0 000-10",
    "M0 40q12-4 21-4v-6q-6 0-6-8h3q0 5 3 5v-9a2 2 0 014 0v6q3 0 3-5h3q0 8-6 8v9q25 0 45 3t50-3v8H0z",
  ],
  pay: [
    "M0 30l9-16 8 14 9-20 10 21 8-13 9 16 30-2 9-19 9 17 9-14 10 16v14H0z",
    "M0 38l50-2v-6h-8q8-2 10-7h-5q9-3 13-11 4 8 13 11h-5q2 5 10 7h-8v6l50 2v6H0z",
  ],
  gef: [
    "M0 28q18-12 40-2t40 0 40 2v16H0z",
    "M0 39l22-3v-7l4-5 4 5v6h4l2-19h-3l7-14 7 14h-3l2 19h5v-4l4-4 4 4v5l61 3v5H0z",
  ],
  mjolnir: ["M0 32l22-20 14 12L58 3l20 21 16-14 26 22v12H0z", "M0 40l30-14 22 11 26-15 24 14 18-4v12H0z"],
  other: ["M0 32Q28 18 58 28T120 24V44H0z", "M0 38q40-8 70-2t50 0v8H0z"],
};

function emblem(map: string): TemplateResult {
  const [far, near] = EMBLEMS[regionOf(map) ?? "other"];
  return html`<svg viewBox="0 0 120 44" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <path d=${far} opacity="0.35"></path><path d=${near}></path>
  </svg>`;
}

function rankGroup(session: HuntSession, gallery: Gallery, rank: Rank, names: string[]): TemplateResult {
  const { host, maps, facts } = session;
  const text = MAPS_TEXTS[host.lang];
  const tile = (map: string): TemplateResult => {
    const others = RANKS.filter((each) => each !== rank && facts.rules.ranks[each].maps.includes(map));
    return html`<li>
      <button type="button" class="tile" data-region=${regionOf(map) ?? nothing} @click=${() => gallery.open(map)}>
        ${maps.isReal(map) ? html`<canvas data-map=${map} width="1" height="1" aria-hidden="true"></canvas>` : emblem(map)}
        <strong>${map}</strong> <small>${regionName(host.lang, map)}</small>
        ${others.length > 0 ? html`<span class="also">${text.alsoRank} ${others.map(seal)}</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<section class="rank-group rank-${rank}">
    <h3>
      ${seal(rank)} ${HUNT_TEXTS[host.lang].classes[rank]}
      <span class="hint">${formatCount(host.lang, names.length, ...text.maps)}</span>
    </h3>
    <ul class="gallery">${names.map((map) => keyed(map, tile(map)))}</ul>
  </section>`;
}

export const mapsOfRank = ({ facts }: HuntSession, rank: Rank): string[] =>
  [...new Set(facts.rules.ranks[rank].maps)].sort();

export function mapGallery(session: HuntSession, gallery: Gallery): TemplateResult {
  const { host, maps, facts } = session;
  const text = MAPS_TEXTS[host.lang];
  const { rank, part = "" } = gallery;
  const groups = RANKS.map((each) => {
    const names = mapsOfRank(session, each).filter((map) => map.includes(part));
    return (rank ?? each) === each && names.length > 0 ? rankGroup(session, gallery, each, names) : nothing;
  });
  const real = facts.maps.filter((map) => maps.isReal(map)).length;
  const load = { name: "map-files", label: HUNT_TEXTS[host.lang].terrain, icon: "map" } as const;
  return html`<div class="row spread filters">
      ${segmented<Rank | undefined>(host, {
        name: "rank",
        label: text.rank,
        hideLabel: true,
        value: rank,
        choices: [[undefined, text.all], ...RANKS.map((each) => [each, each] as const)],
        change: gallery.filter,
      })}
      ${host.embedded ? nothing : button(host, { ...load, press: () => openMapFiles(session) })}
    </div>
    ${groups.every((group) => group === nothing) ? html`<p class="muted">${text.noMatch}</p>` : groups}
    <p class="hint">${text.realCount(real, facts.maps.length)}</p>`;
}
