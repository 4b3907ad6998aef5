// `spawn-maps`: each rank's maps, each of which can be opened.
import { html, nothing, type TemplateResult } from "lit-html";
import { sourceTag } from "../../../../kit/controls.ts";
import type { Host } from "../../../../kit/host.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import type { Rank } from "./engine.ts";
import { type Explainer, rankOption, type Setup } from "./explainer.ts";
import styles from "./explainers.css";
import { PART_TEXTS } from "./texts.ts";

export function spawnMapsExplainer(
  host: Host,
  setup: Setup,
  link: (map: string, rank: Rank) => TemplateResult,
): Explainer {
  const text = PART_TEXTS[host.lang];
  const { rules, changes } = setup.facts;
  const only = rankOption(setup.options);
  const ranks = only ? [only] : RANKS;

  const group = (rank: Rank): TemplateResult =>
    html`<div class="rank-maps">
      <p class="named">
        ${seal(rank)} <b>${HUNT_TEXTS[host.lang].classes[rank]}</b>
        ${changes.ranks?.[rank]?.maps ? sourceTag(host, "changed") : nothing}
      </p>
      <ul aria-label="Rank ${rank}">
        ${rules.ranks[rank].maps.map((map) => html`<li>${link(map, rank)}</li>`)}
      </ul>
    </div>`;

  return {
    styles: [styles],
    assumptions: [],
    options: () => (only ? { rank: only } : {}),
    render: () => html`${ranks.map(group)}`,
    summary: () => ({
      title: text.titles.maps,
      lines: [],
      table: {
        head: ["Rank", text.maps],
        rows: ranks.map((rank) => [rank, rules.ranks[rank].maps.join(", ")]),
      },
    }),
  };
}
