// What plays over the scene after a confirmation. The log says the same in words.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { CityEvent, CityFighter, CitySide } from "../engine.ts";
import type { City } from "../session.ts";
import { num } from "../texts/names.ts";
import { colourOf } from "./figures.ts";

const FLASHES = { one: "bolt", all: "beam", explosion: "burst" };

function flashOf(event: CityEvent): string | undefined {
  if (event.kind === "technique") return FLASHES[event.technique.reach];
  if (event.kind === "blow") return "spark";
  return event.kind === "npcs" ? "rush" : undefined;
}

function lossesOf(event: CityEvent): (CityFighter & { damage: number })[] {
  switch (event.kind) {
    case "blow":
      return event.dodged ? [] : [{ side: "enemies", index: event.group, damage: event.damage }];
    case "technique":
      return event.hits.map(({ group, damage }) => ({ side: "enemies", index: group, damage }));
    case "npcs":
      return event.hits.map(({ player, damage }) => ({ side: "players", index: player, damage }));
    default:
      return [];
  }
}

export function effects(city: City): unknown {
  const flashes = city.latest.map(flashOf).map((flash) => (flash ? html`<i class=${flash}></i>` : nothing));
  const losses = (side: CitySide): unknown =>
    html`<span class="losses ${side}"
      >${city.latest
        .flatMap(lossesOf)
        .filter((loss) => loss.side === side && loss.damage > 0)
        .map(
          (loss) =>
            html`<b .style=${`--own:var(${colourOf(city.setup, loss)})`}>−${num(city, loss.damage)}</b>`,
        )}</span
    >`;
  // Keyed, so that each confirmation starts the animations again.
  return keyed(
    city.latest,
    html`<span class="effects" aria-hidden="true">${flashes}${losses("enemies")}${losses("players")}</span>`,
  );
}
