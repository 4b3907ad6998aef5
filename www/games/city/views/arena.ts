// The scene and, under it, each fighter's bars.

import { html, nothing, type TemplateResult } from "lit-html";
import { gauge } from "../../../kit/gauge.ts";
import { undoButtons } from "../../../kit/undo.ts";
import type { CityFighter, CityStatus } from "../engine.ts";
import type { City } from "../session.ts";
import { fighterName, groupName, num } from "../texts/names.ts";
import { effects } from "./effects.ts";
import { colourOf } from "./figures.ts";
import { mark } from "./rules.ts";

type Pools = Record<"hp" | "ki", number>;

/** `next` is what the drafted action would leave. */
const gauges = (city: City, full: Pools, now: Pools, next: Pools | undefined): TemplateResult[] =>
  (["hp", "ki"] as const).map((name) =>
    gauge(city.host.lang, {
      name,
      label: city.t.stats[name],
      value: now[name],
      most: full[name],
      next: next?.[name],
    }),
  );

interface Card {
  fighter: CityFighter;
  sheet: Pools & { level: number };
  isDown: boolean;
  acted: boolean;
  thrown?: boolean;
  body: TemplateResult;
}

function card(city: City, { fighter, sheet, isDown, acted, thrown, body }: Card): TemplateResult {
  const { t, status } = city;
  const isTurn = status.turn?.side === fighter.side && status.turn.index === fighter.index;
  const state =
    (isDown && "down") || (isTurn && "turn") || (thrown && "thrown") || (acted && status.turn && "acted");
  const name = fighterName(city, fighter);
  // By what the battle starts with, so that no card changes its row between turns.
  const isWide = name.length > 10 || Math.max(sheet.hp, sheet.ki) >= 10_000;
  return html`<li
    class="fighter ${fighter.side} is-${state || "waiting"} ${isWide ? "wide-card" : ""}"
    data-fighter="${fighter.side}-${fighter.index}"
    .style=${`--own:var(${colourOf(city.setup, fighter)})`}
  >
    <span class="who"
      ><b title=${name}>${name}</b>
      <span class="hint">${t.shortLevel(num(city, sheet.level))}</span>
      ${state ? html`<span class="state">${t.states[state]}</span>` : nothing}</span
    >${body}
  </li>`;
}

function playerCards(city: City, next?: CityStatus): unknown[] {
  return city.setup.players.map((player, index) => {
    const [now, then] = [city.status.players[index], next?.players[index]];
    if (!now) return nothing;
    const body = html`${gauges(city, player, now, then)}`;
    return card(city, {
      fighter: { side: "players", index },
      sheet: player,
      isDown: now.hp === 0,
      acted: now.acted,
      body,
    });
  });
}

function groupCards(city: City, next?: CityStatus): unknown[] {
  const { t } = city;
  return city.setup.enemies.map((group, index) => {
    const [now, then] = [city.status.enemies[index], next?.enemies[index]];
    if (!now) return nothing;
    const wounded = now.frontHp < now.hp ? `; ${t.mostWounded(num(city, now.frontHp))}` : "";
    const body = html`${gauges(city, group, now, then)}
      <span class="headcount">${t.standing(num(city, now.alive), num(city, group.count))}${wounded}</span>`;
    const { acted, thrown } = now;
    return card(city, {
      fighter: { side: "enemies", index },
      sheet: group,
      isDown: now.alive === 0,
      acted,
      thrown,
      body,
    });
  });
}

export function arenaCard(city: City, next?: CityStatus): TemplateResult {
  const { t, status } = city;
  const crowds = city.setup.enemies.map(
    ({ count }, index) =>
      `${groupName(city, index)}: ${t.standing(
        num(city, status.enemies[index]?.alive ?? 0),
        num(city, count),
      )}`,
  );
  const order = status.order.map((fighter) => fighterName(city, fighter)).join(" › ");
  return html`<section class="card arena" aria-label=${t.fighters}>
    <div class="scene">
      <canvas role="img" aria-label=${crowds.join("; ")}></canvas>
      <span class="round">${t.round(num(city, status.round))}</span>
      ${effects(city)}
    </div>
    <ul class="fighters">
      ${playerCards(city, next)}${groupCards(city, next)}
    </ul>
    <div class="arena-foot">
      <p class="sources hint"><span>${t.order}: ${order} ${mark(city, "order")}</span></p>
      ${undoButtons(city.host)}
    </div>
  </section>`;
}
