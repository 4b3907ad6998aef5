// The top of the card while there is a Nukenin: its poster, and what to do about a living one.
import { html, nothing, type TemplateResult } from "lit-html";
import { type DiaryKill, type Rank, rankOnMap } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatChance } from "../../../../kit/format.ts";
import { rewardOf } from "../../features/party/reason.ts";
import { showView } from "../../model/places.ts";
import { RANKS } from "../../model/state.ts";
import { seal } from "../../model/texts.ts";
import { amountOf } from "./chat-text.ts";
import { formatMinutes } from "./countdown.ts";
import type { TodayModel } from "./model.ts";
import type { Alive } from "./present.ts";

const poster = (rank: Rank | undefined, kicker: string, title: string, details: unknown): TemplateResult =>
  html`<div class="wanted">
    ${rank ? seal(rank) : html`<span class="seal" aria-hidden="true">?</span>`}
    <div>
      <p class="kicker">${kicker}</p>
      <h3 tabindex="-1">${title}</h3>
      ${details}
    </div>
  </div>`;

const reward = ({ host, diary }: TodayModel, rank: Rank): string =>
  rewardOf(host.lang, diary.facts.rules.ranks[rank]);

/** The likeliest first. */
function rankChances({ diary }: TodayModel, { spawn, ranks }: Alive): [Rank, number][] {
  if (ranks.length < 2) return ranks.map((rank) => [rank, 1]);
  const chances = rankOnMap(spawn?.map ?? "", diary.settings.rules);
  return ranks.map((rank): [Rank, number] => [rank, chances[rank]]).sort((a, b) => b[1] - a[1]);
}

export function alivePoster(model: TodayModel, alive: Alive): TemplateResult {
  const { host, text, diary, now } = model;
  const { spawn, ranks } = alive;
  const chances = rankChances(model, alive);
  const line = ([rank, chance]: [Rank, number]): TemplateResult =>
    ranks.length === 1
      ? html`<p>${reward(model, rank)}</p>`
      : html`<p><b>${rank} ${formatChance(host.lang, chance, 0)}:</b> ${amountOf(host.lang, diary.facts.rules.ranks[rank])}</p>`;
  const die = (rank: Rank): void =>
    diary.change(model.stepAt("written", now), { added: [{ at: now, kind: "defeat", rank }] });
  // The defeat's announcement names the rank that the spawn's hid.
  const died = (rank: Rank): TemplateResult =>
    button(host, {
      name: ranks.length === 1 ? "died" : `died-${rank}`,
      label: ranks.length === 1 ? text.died : text.diedAs(rank),
      press: () => die(rank),
    });
  const search = (map: string, at: number): TemplateResult => {
    const quarry = { at, rank: ranks.length === 1 ? ranks[0] : undefined };
    const press = (): void => showView(host, "maps", { map, quarry });
    return button(host, { name: "search-plan", label: text.search, icon: "map", kind: "primary", press });
  };
  const age = spawn ? text.atLargeFor(formatMinutes(now - spawn.at)) : text.atLarge;
  return html`${poster(chances[0]?.[0], age, spawn?.map ?? text.mapUnknown, chances.map(line))}
    <div class="actions">
      ${spawn?.map && diary.ranksOn(spawn.map).length > 0 ? search(spawn.map, spawn.at) : nothing}
      ${(ranks.length > 0 ? ranks : RANKS).map(died)}
    </div>`;
}

export function deadPoster(model: TodayModel, { at, rank, map, winner }: DiaryKill): TemplateResult {
  const { text } = model;
  const details = html`<p>${reward(model, rank)}</p>
    ${winner ? html`<p>${text.wonBy} <b>${winner}</b></p>` : nothing}`;
  return poster(rank, text.defeatedAt(model.moment(at)), map ?? `Nukenin Rank ${rank}`, details);
}
