// The parts around the map: the hero's state, the situation and the buttons.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CastleCell } from "#engine/castle/bingo_book.js";
import { button, sourceTag } from "../../../../kit/controls.ts";
import { gauge } from "../../../../kit/gauge.ts";
import { type CastleSession, keysOf } from "../../session.ts";
import { NAMES } from "../../texts/names.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";
import { token } from "../art.ts";
import { tell } from "../log.ts";
import { type Driver, sameCell } from "./driver.ts";

export function heroBar(session: CastleSession, { view }: Driver): TemplateResult {
  const [names, text] = [NAMES[session.host.lang], PLAY_TEXTS[session.host.lang]];
  const { hero, relics } = view;
  const label = [text.relicCount(relics.length), ...relics.map((relic) => names.relics[relic])].join(". ");
  const pool = (name: "hp" | "mp"): TemplateResult =>
    gauge(session.host.lang, { name, label: names[name], value: hero[name], most: hero.stats[name] });
  return html`<div class="hero-bar">
    ${pool("hp")}${pool("mp")}${session.run.edited ? sourceTag(session.host, "changed") : nothing}
    <span class="relics" role="img" aria-label=${label}
      >${keysOf(names.relics).map(
        (relic) =>
          html`<span class=${relics.includes(relic) ? "held" : ""} title=${names.relics[relic]}
            >${token(relic)}</span
          >`,
      )}</span
    >
  </div>`;
}

/** What calls for the player's attention before anything else. */
export function warning(
  { host }: CastleSession,
  { view, refusal, isDoomed, main }: Driver,
): string | undefined {
  const text = PLAY_TEXTS[host.lang];
  const rises = (cell: CastleCell): boolean =>
    view.spikes.some(({ at, state }) => state === "rising" && sameCell(at, cell));
  if (refusal) return host.explain(refusal).join(" ");
  if (view.status !== "playing") return undefined;
  if (isDoomed) return text.doomed;
  if (rises(view.hero.at)) return text.spikes.underfoot;
  if (main === "heal") return text.lowHp;
  if (main === "rest") return text.bleeding;
  if (main !== "hold") return undefined;
  if (view.doomed.length > 0) return text.hold;
  const isBeside = (cell: CastleCell): boolean =>
    Math.max(Math.abs(cell.x - view.hero.at.x), Math.abs(cell.y - view.hero.at.y)) === 1;
  return view.spikes.some(({ at }) => isBeside(at) && rises(at)) ? text.spikes.ahead : text.blocked;
}

/** One slot of a fixed height, so that the buttons under it never move. */
export function situation(session: CastleSession, driver: Driver): TemplateResult {
  const { host } = session;
  const [names, text] = [NAMES[host.lang], PLAY_TEXTS[host.lang]];
  const { view, target, log } = driver;
  const alarm = warning(session, driver);
  if (alarm) return html`<p class="alarm ${driver.refusal ? "mild" : ""}">${alarm}</p>`;
  if (target && view.status === "playing") {
    const effects = target.effects.map(({ effect, turns }) => `${names.effects[effect]} ${turns}`);
    const facts = [
      names.cells(target.distance),
      ...(target.alert ? [] : [text.unaware(`${target.detection}%`)]),
      ...effects,
    ];
    const health = { name: "foe", label: names.kinds[target.kind], value: target.hp, most: target.stats.hp };
    return html`<div class="target" data-target=${target.kind}>
      ${token(target.kind)}
      <div>
        ${gauge(session.host.lang, health)}<small>${facts.join(" · ")}</small>
      </div>
      ${
        view.enemies.length > 1
          ? button(host, {
              name: "next-target",
              label: text.nextTarget,
              icon: "right",
              kind: "icon",
              press: () => driver.nextTarget(),
            })
          : nothing
      }
    </div>`;
  }
  if (view.status !== "playing")
    return html`<p class="muted">${text.castle(view.seed)} · ${text.relicCount(view.relics.length)}</p>`;
  if (view.puzzle) return html`<p>${text.gateHint}</p>`;
  if (!view.calm) return html`<p>${text.spikes.hint}</p>`;
  const latest = log
    .filter(({ turn, kind }) => turn >= view.turn - 4 && kind !== "relicTaken")
    .slice(0, 2)
    .reverse();
  return html`<p class="muted">${latest.map((event) => tell(session, event)).join(" ") || text.quiet}</p>`;
}
