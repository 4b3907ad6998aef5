// The `mural` view: the poster, where the real mural is, the ranks and the tips.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { chips } from "../../../../kit/chips.ts";
import { button, sourceTag } from "../../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import { copyText } from "../../../../kit/transfer.ts";
import type { View } from "../../../../shell/contract.ts";
import { rewardOf } from "../../features/party/reason.ts";
import { changedMark, readingNote, rewardMark } from "../../features/rules/marks.ts";
import { showView } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import styles from "./mural.css";
import { poster } from "./poster.ts";
import { MURAL_TEXTS } from "./texts.ts";

const NAVI = "/navi academia 29/112";

export function createView(session: HuntSession): View {
  const { host } = session;
  const openMap = (map: string): void => showView(host, "maps", { map });
  const tableChance = (rank: Rank): string =>
    `${formatNumber(host.lang, session.facts.rules.ranks[rank].chance, 2)}%`;

  const rankRow = (rank: Rank): TemplateResult => {
    const [text, common] = [MURAL_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
    const { rules, chances } = session.facts;
    return html`<tr role="row" class="rank-${rank}">
      <th role="rowheader" scope="row">
        <div class="bounty">
          ${seal(rank)}
          <div>${common.classes[rank]}</div>
        </div>
      </th>
      <td role="cell" data-label=${text.danger}>${common.dangers[rank]}</td>
      <td role="cell" data-label=${text.chance}>
        ${tableChance(rank)} ${changedMark(session, `ranks.${rank}.chance`)}<br /><span class="hint"
          >${formatChance(host.lang, chances[rank], 2)} ${text.perAttempt}*</span
        >
      </td>
      <td role="cell" data-label=${text.reward}>
        ${rewardOf(host.lang, rules.ranks[rank])} ${rewardMark(session, rank)}
      </td>
      <td role="cell" data-label=${text.head[6]}>
        ${chips(rules.ranks[rank].maps.map((map) => ({ label: map, press: () => openMap(map) })))}
        ${changedMark(session, `ranks.${rank}.maps`)}
      </td>
    </tr>`;
  };

  return {
    styles: [styles],
    render() {
      const text = MURAL_TEXTS[host.lang];
      const mural = session.hunt.mural();
      const head = [text.head[1], text.danger, text.chance, text.reward, text.head[6]];
      // The roles keep the table a table although the layout turns its rows into cards.
      return html`<div class="columns wall">
        <div class="stack">
          ${poster(session)}
          <div class="row actions">
            ${
              mural.alive
                ? button(host, { label: text.whereToLook, icon: "map", press: () => openMap(mural.map) })
                : nothing
            }
            ${button(host, {
              label: text.toHunt,
              icon: "blade",
              kind: "primary",
              press: () => showView(host, "hunt"),
            })}
          </div>
          <section class="card">
            <h3>${text.place} ${sourceTag(host, "published")}</h3>
            <p>${text.placeText}</p>
            <div class="row spread">
              <code class="navi">${NAVI}</code>${button(host, {
                name: "copy-navi",
                label: text.copyNavi,
                icon: "copy",
                press: () => copyText(host, NAVI),
              })}
            </div>
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h3>${text.ranks} ${sourceTag(host, session.facts.changes.ranks ? "changed" : "published")}</h3>
            <table role="table" class="ranks">
              <thead>
                <tr role="row">
                  ${head.map((name) => html`<th role="columnheader" scope="col">${name}</th>`)}
                </tr>
              </thead>
              <tbody>
                ${RANKS.map(rankRow)}
              </tbody>
            </table>
            <p class="hint">* ${text.chanceNote} ${readingNote(session, "draw")}</p>
            <p class="hint">${text.item}</p>
          </section>
          <section class="card">
            <h3>${text.tipsTitle}</h3>
            <ul class="rule-list">
              ${text.tips.map((tip) => html`<li>${tip}</li>`)}
            </ul>
          </section>
        </div>
      </div>`;
    },
    summary() {
      const [text, common] = [MURAL_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
      const rows = RANKS.map((rank) => {
        const { certificates, zeny, maps } = session.facts.rules.ranks[rank];
        return [
          rank,
          common.classes[rank],
          common.dangers[rank],
          tableChance(rank),
          certificates,
          zeny,
          maps.join(", "),
        ];
      });
      return { title: common.titles.mural, lines: [text.placeText, NAVI], table: { head: text.head, rows } };
    },
  };
}
