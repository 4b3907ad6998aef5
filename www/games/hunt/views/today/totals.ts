// What tonight and the week add up to.
import { html, nothing, type TemplateResult } from "lit-html";
import type { DiaryTotals, Rival, Total } from "#engine/hunt/bingo_book.js";
import { button, segmented } from "../../../../kit/controls.ts";
import { formatNumber } from "../../../../kit/format.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { formatDate } from "../../features/diary/server-clock.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { ranksText, totalsText } from "./chat-text.ts";
import type { TodayModel } from "./model.ts";

export function totalsTitle({ text, tonight: { kills } }: TodayModel): string {
  return text.totalsTitle(kills.filter(({ ours }) => ours).length, kills.length);
}

function earnings({ host, text }: TodayModel, { ours }: DiaryTotals): unknown {
  const row = ({ name, certificates, zeny }: Total): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td class="number">${formatNumber(host.lang, certificates)}</td>
      <td class="number">${formatNumber(host.lang, zeny)}</td>
    </tr>`;
  if (ours.totals.length === 0) return nothing;
  return html`<table>
    <thead>
      <tr>
        <th>${text.member}</th>
        <th class="number">${HUNT_TEXTS[host.lang].certificates}</th>
        <th class="number">Zeny</th>
      </tr>
    </thead>
    <tbody>${ours.totals.map(row)}</tbody>
  </table>`;
}

export function totalsTools(model: TodayModel): TemplateResult {
  const { host, text, now, span } = model;
  const totals = model[span];
  const dates = new Set(
    [model.startOf(span), model.startOf("tonight")].map((at) => formatDate(host.lang, at, now)),
  );
  const title = `Nukenins, ${[...dates].join(" – ")}`;
  const rival = ({ winner, kills }: Rival): TemplateResult =>
    html`<div><dt>${winner ?? text.unknownWinner}</dt><dd>${ranksText(kills)}</dd></div>`;
  const unnamed = totals.kills.filter(({ ours, shares }) => ours && shares.length === 0).length;
  const press = (): Promise<void> => copyText(host, totalsText(model, title, totals));
  return html`${segmented(host, {
    name: "span",
    label: text.span,
    hideLabel: true,
    value: span,
    choices: (["tonight", "week"] as const).map((each) => [each, text.spans[each]] as const),
    change: (chosen) => Object.assign(model, { span: chosen }),
  })}
    <dl class="kills"><div><dt><b>${text.ourKills}</b></dt><dd>${ranksText(totals.ours.kills) || "0"}</dd></div></dl>
    ${earnings(model, totals)} ${unnamed > 0 ? html`<p class="hint">${text.unnamedKills(unnamed)}</p>` : nothing}
    ${totals.rivals.length > 0 ? html`<div><b>${text.rivalKills}</b><dl class="kills">${totals.rivals.map(rival)}</dl></div>` : nothing}
    <div class="row">${button(host, { name: "copy-totals", label: text.copyTotals, icon: "copy", press })}</div>`;
}
