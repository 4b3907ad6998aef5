// What the clock leaves behind: the log and the totals.

import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import { formatCount, formatDay, formatHour, formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { type LogLine, logBox } from "../../../../kit/log.ts";
import type { HuntSession } from "../../model/session.ts";
import { type HuntState, LOG_LIMIT, type LogEntry, RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { CLOCK_TEXTS } from "./texts.ts";

const killCount = ({ kills }: HuntState): number => RANKS.reduce((sum, rank) => sum + kills[rank], 0);

function logLine(lang: Lang, { at, kind, rank, announcement, tags = [] }: LogEntry): LogLine {
  const text = CLOCK_TEXTS[lang];
  const what =
    kind === "miss" || kind === "blocked" ? text[kind] : html`<span lang="pt-BR">${announcement}</span>`;
  return {
    kind,
    when: html`${formatDay(lang, at)}<br />${formatHour(at)}`,
    content: html`${rank && kind === "spawn" ? seal(rank) : nothing} ${what}
      ${tags.map((tag) => html`<span class="mark">${text.tags[tag]}</span> `)}`,
  };
}

export function logCard(session: HuntSession, lines: number, showMore: () => void): TemplateResult {
  const { lang } = session.host;
  const text = CLOCK_TEXTS[lang];
  const { log } = session.state;
  const shown = log.slice(0, lines);
  const more = button(session.host, { name: "more-log", label: text.older, press: showMore });
  return html`<section class="card">
    <h3>${text.log}</h3>
    ${
      log.length === 0
        ? html`<p class="muted">${text.logEmpty}</p>`
        : logBox(text.log, [{ lines: shown.map((entry) => logLine(lang, entry)) }])
    }
    ${shown.length < log.length ? more : nothing}
    ${log.length === LOG_LIMIT ? html`<p class="hint">${text.logCap(formatNumber(lang, LOG_LIMIT))}</p>` : nothing}
  </section>`;
}

export function totalsCard({ host: { lang }, state }: HuntSession): TemplateResult {
  const { totals, kills, hasOlderKills } = state;
  const text = CLOCK_TEXTS[lang];
  const rows = totals.map(
    ({ name, certificates, zeny, former }) =>
      html`<tr>
        <th scope="row">
          <bdi>${name}</bdi> ${former ? html`<span class="hint">${text.left}</span>` : nothing}
        </th>
        <td class="number">${formatNumber(lang, certificates)}</td>
        <td class="number">${formatNumber(lang, zeny)}</td>
      </tr>`,
  );
  const table = html`<div class="scroll" tabindex="0" role="group" aria-label=${text.totals}>
    <table class="totals">
      <thead>
        <tr>
          <th scope="col">${text.character}</th>
          <th scope="col" class="number">${HUNT_TEXTS[lang].certificates}</th>
          <th scope="col" class="number">Zeny</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
  const slain = formatCount(lang, killCount(state), ...text.slain);
  const ofRank = RANKS.map((rank) => html`<span>${seal(rank)} ${formatNumber(lang, kills[rank])}</span>`);
  const tally = html`<p class="kills">
    <strong>${hasOlderKills ? text.atLeast(slain) : slain}</strong>${ofRank}
  </p>`;
  return html`<section class="card">
    <h3>${text.totals}</h3>
    ${totals.length === 0 ? html`<p class="muted">${text.totalsEmpty}</p>` : [tally, table]}
  </section>`;
}
