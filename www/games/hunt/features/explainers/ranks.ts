// `ranks`: each rank's class, danger, chances and reward.
import { html, nothing, type TemplateResult } from "lit-html";
import { sourceTag } from "../../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import type { Rank } from "./engine.ts";
import type { Explainer, Setup } from "./explainer.ts";
import styles from "./explainers.css";
import { PART_TEXTS } from "./texts.ts";

export function ranksExplainer(host: Host, setup: Setup): Explainer {
  const { lang } = host;
  const [text, common] = [PART_TEXTS[lang], HUNT_TEXTS[lang]];
  const { rules, chances, changes, missChance } = setup.facts;
  const inTable = (rank: Rank): string => `${formatNumber(lang, rules.ranks[rank].chance, 2)}%`;
  const perAttempt = (rank: Rank): string => formatChance(lang, chances[rank], 2);
  const isTableChanged = RANKS.some((rank) => changes.ranks?.[rank]?.chance !== undefined);
  const tableHead = isTableChanged ? text.changedChance : text.publishedChance;
  const attemptNote = text.attemptNote(formatChance(lang, missChance, 2));

  const row = (rank: Rank): TemplateResult => {
    const { certificates, zeny } = rules.ranks[rank];
    const changed = changes.ranks?.[rank];
    const isChanged = (changed?.chance ?? changed?.certificates ?? changed?.zeny) !== undefined;
    return html`<tr>
      <th scope="row">
        <div class="named">
          ${seal(rank)}
          <div>
            ${common.classes[rank]} ${isChanged ? sourceTag(host, "changed") : nothing}
            <small>${common.dangers[rank]}</small>
          </div>
        </div>
      </th>
      <td class="number"><b>${inTable(rank)}</b><small>${perAttempt(rank)}*</small></td>
      <td class="number">
        <b>${formatNumber(lang, certificates)}</b> <abbr title=${common.certificates}>cert.</abbr>
        <small>${formatNumber(lang, zeny)} zeny</small>
      </td>
    </tr>`;
  };

  return {
    styles: [styles],
    assumptions: ["draw"],
    options: () => ({}),
    render: () =>
      html`<table>
          <thead>
            <tr>
              <th scope="col">Rank<small>${text.danger}</small></th>
              <th scope="col" class="number">${tableHead}</th>
              <th scope="col" class="number">${text.reward}</th>
            </tr>
          </thead>
          <tbody>
            ${RANKS.map(row)}
          </tbody>
        </table>
        <p class="hint">* ${attemptNote}</p>`,
    summary: () => ({
      title: text.titles.ranks,
      lines: [`* ${attemptNote}`],
      table: {
        head: [
          "Rank",
          text.class,
          text.danger,
          tableHead,
          `${text.perAttempt}*`,
          common.certificates,
          "Zeny",
        ],
        rows: RANKS.map((rank) => {
          const { certificates, zeny } = rules.ranks[rank];
          const names = [rank, common.classes[rank], common.dangers[rank]];
          return [...names, inTable(rank), perAttempt(rank), certificates, zeny];
        }),
      },
    }),
  };
}
