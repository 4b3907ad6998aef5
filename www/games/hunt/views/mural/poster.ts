// The living Nukenin as a wanted poster.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import { nukeninPortrait } from "../../features/board/figures.ts";
import { rewardOf } from "../../features/party/reason.ts";
import { rewardMark } from "../../features/rules/marks.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { MURAL_TEXTS } from "./texts.ts";

export function poster(session: HuntSession): TemplateResult {
  const { host, hunt, facts } = session;
  const [text, common] = [MURAL_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
  const mural = hunt.mural();
  const fact = (name: string, value: unknown): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  const reward = (rank: Rank): TemplateResult =>
    html`${rewardOf(host.lang, facts.rules.ranks[rank])} ${rewardMark(session, rank)}`;
  const body = mural.alive
    ? html`<p class="alias">${common.classes[mural.rank]}</p>
        <dl>
          ${fact(text.danger, common.dangers[mural.rank])}${fact(text.lastSeen, mural.map)}
          ${fact(text.reward, reward(mural.rank))}
        </dl>`
    : html`<p class="alias">${common.nobodyAlive}</p>
        <p>${text.nextAttempt(formatHour(hunt.nextAttempt))}</p>`;
  return html`<article class="poster ${mural.alive ? `rank-${mural.rank}` : "vacant"}">
    <p class="ribbon">Bingo Book · ${common.simulation}</p>
    <h3>${mural.alive ? common.wanted : common.quiet}</h3>
    <div class="portrait">${nukeninPortrait(text.portrait)}${mural.alive ? seal(mural.rank) : nothing}</div>
    ${body}
    <p class="small-print">${text.notLive}</p>
  </article>`;
}
