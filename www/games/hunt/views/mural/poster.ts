// The living Nukenin as a wanted poster.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import { rewardOf } from "../../features/party/reason.ts";
import { rewardMark } from "../../features/rules/marks.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { MURAL_TEXTS } from "./texts.ts";

const portrait = (label: string): TemplateResult =>
  html`<svg viewBox="0 0 200 150" role="img" aria-label=${label}>
    <circle class="sun" cx="100" cy="68" r="56"></circle>
    <path class="inked" d="M24 150c4-22 22-31 46-36l4-12h52l4 12c24 5 42 14 46 36z"></path>
    <path class="inked" d="M68 62h64v26c0 16-16 30-32 30S68 104 68 88z"></path>
    <path class="inked" d="M128 100c16-6 26 2 44-8-6 12-18 14-26 14 10 2 18 8 30 6-14 10-32 4-48-2z"></path>
    <path class="blank" d="M73 74h54v10c-10 4-20 1-27-2-7 3-17 6-27 2z"></path>
    <path class="inked" d="M78 76l17 4c-6 4-14 3-17-4zM122 76l-17 4c6 4 14 3 17-4z"></path>
    <path class="straw" d="M100 16L20 64c24 10 136 10 160 0z"></path>
    <path
      class="weave"
      d="M100 16L48 69M100 16L76 71M100 16v55M100 16l24 55M100 16l52 53M60 40c20 6 60 6 80 0"
    ></path>
    <path class="folds" d="M72 116l40 34M128 116l-24 20M72 94l50 12M78 106l26 8"></path>
  </svg>`;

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
    <h3>${mural.alive ? text.wanted : text.quiet}</h3>
    <div class="portrait">${portrait(text.portrait)}${mural.alive ? seal(mural.rank) : nothing}</div>
    ${body}
    <p class="small-print">${text.notLive}</p>
  </article>`;
}
