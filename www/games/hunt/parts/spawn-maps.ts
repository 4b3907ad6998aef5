// The `spawn-maps` part: each rank's maps, as links to the full page.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/parts/bingo_book.js";
import { sourceTag } from "../../../kit/controls.ts";
import type { Host } from "../../../kit/host.ts";
import { RANKS } from "../model/state.ts";
import { HUNT_TEXTS, seal } from "../model/texts.ts";
import { basis, basisLines, type Part, rankOption, rulesOption, type Setup } from "./part.ts";
import styles from "./parts.css";
import { PART_TEXTS } from "./texts.ts";

export function spawnMapsPart(host: Host, setup: Setup): Part {
  const text = PART_TEXTS[host.lang];
  const { rules, changes } = setup.facts;
  const only = rankOption(setup.options);
  const ranks = only ? [only] : RANKS;

  const link = (rank: Rank, map: string): TemplateResult => {
    const query = new URLSearchParams({ view: "maps", rank, map, ...rulesOption(setup.facts) });
    return html`<li><a href="${host.site.href}index.html?${query}" target="_blank" rel="noopener">${map}</a></li>`;
  };
  const group = (rank: Rank): TemplateResult =>
    html`<div class="rank-maps">
      <p class="named">
        ${seal(rank)} <b>${HUNT_TEXTS[host.lang].classes[rank]}</b>
        ${changes.ranks?.[rank]?.maps ? sourceTag(host, "changed") : nothing}
      </p>
      <ul aria-label="Rank ${rank}">
        ${rules.ranks[rank].maps.map((map) => link(rank, map))}
      </ul>
    </div>`;

  return {
    styles: [styles],
    opens: "maps",
    options: () => ({ ...(only && { rank: only }), ...rulesOption(setup.facts) }),
    render: () => html`<div class="part">${ranks.map(group)}${basis(host, setup, [])}</div>`,
    summary: () => ({
      title: text.titles.maps,
      lines: basisLines(host.lang, setup, []),
      table: {
        head: ["Rank", text.maps],
        rows: ranks.map((rank) => [rank, rules.ranks[rank].maps.join(", ")]),
      },
    }),
  };
}
