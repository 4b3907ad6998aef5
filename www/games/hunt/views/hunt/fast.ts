// What stands in for the map and the table while Nukenins come too fast to be seen: figures that climb.
import { html, type TemplateResult } from "lit-html";
import { formatNumber } from "../../../../kit/format.ts";
import { PARTY_TEXTS } from "../../features/party/texts.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { seal } from "../../model/texts.ts";
import { CLOCK_TEXTS } from "./texts.ts";

export function killTally({ host: { lang }, state }: HuntSession): TemplateResult {
  const counts = RANKS.map(
    (rank) => html`<li>${seal(rank)}<b>${formatNumber(lang, state.kills[rank])}</b></li>`,
  );
  return html`<div class="tally">
    <h3>${CLOCK_TEXTS[lang].defeatedSoFar}</h3>
    <ul>
      ${counts}
    </ul>
  </div>`;
}

/** It has the rows of the table of shares, so that the buttons below stay where they are. */
export function earnings({ host: { lang }, state }: HuntSession): TemplateResult {
  const rows = state.members.map(({ name }, index) => {
    const total = state.totals.find((each) => each.name === name && !each.former);
    return html`<tr class="share paid" ?hidden=${state.solo && name !== state.killer}>
      <th scope="row">
        <span class="who"><b class="badge">${index + 1}</b><span class="why"><bdi>${name}</bdi></span></span>
      </th>
      <td class="number certificates">${formatNumber(lang, total?.certificates ?? 0)}</td>
      <td class="number zeny">${formatNumber(lang, total?.zeny ?? 0)}</td>
    </tr>`;
  });
  return html`<table class="shares earnings">
    <thead>
      <tr>
        <th scope="col">${CLOCK_TEXTS[lang].totals}</th>
        <th scope="col" class="number">${PARTY_TEXTS[lang].certificatesShort}</th>
        <th scope="col" class="number">Zeny</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}
