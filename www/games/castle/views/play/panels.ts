// The parts around the map: the hero's state, the situation and the buttons.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CastleChoice, CastleClass, CastleCreature } from "#engine/castle/bingo_book.js";
import { chips } from "../../../../kit/chips.ts";
import { button } from "../../../../kit/controls.ts";
import { gauge } from "../../../../kit/gauge.ts";
import { type CastleSession, keysOf } from "../../session.ts";
import { NAMES } from "../../texts/names.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";
import { RULE_TEXTS } from "../../texts/rules.ts";
import { token } from "../art.ts";
import { tell } from "../log.ts";
import { describeAbility } from "../rulebook.ts";
import { classPicker } from "./dialogs.ts";
import { type Driver, sameCell } from "./driver.ts";

function effectChips({ host }: CastleSession, { effects }: CastleCreature): unknown {
  const names = NAMES[host.lang].effects;
  return chips(effects.map(({ effect, turns }) => ({ label: `${names[effect]} ${turns}` })));
}

export function heroBar(session: CastleSession, { view }: Driver): TemplateResult {
  const [names, text] = [NAMES[session.host.lang], PLAY_TEXTS[session.host.lang]];
  const { hero, relics } = view;
  const label = [text.relicCount(relics.length), ...relics.map((relic) => names.relics[relic])].join(". ");
  const pool = (name: "hp" | "mp"): TemplateResult =>
    gauge(session.host.lang, { name, label: names[name], value: hero[name], most: hero.stats[name] });
  return html`<div class="hero-bar">
    ${pool("hp")}${pool("mp")}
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
  const rises = (cell: typeof view.nextStep): boolean =>
    view.spikes.some(({ at, state }) => state === "rising" && sameCell(at, cell));
  if (refusal) return host.explain(refusal).join(" ");
  if (view.status !== "playing") return undefined;
  if (isDoomed) return text.doomed;
  if (rises(view.hero.at)) return text.spikes.underfoot;
  if (main === "hold") return text.hold;
  return main !== "attack" && rises(view.nextStep) ? text.spikes.ahead : undefined;
}

export function mapOverlay(session: CastleSession, driver: Driver): TemplateResult {
  const { view, events, log } = driver;
  const text = PLAY_TEXTS[session.host.lang];
  if (view.status !== "playing") {
    const figures = view.status === "won" ? view.relics : (["skeleton"] as const);
    const cause = log.find(({ kind }) =>
      view.status === "won"
        ? kind === "won"
        : ["attack", "suffered", "dart", "spikes", "wrongRune"].includes(kind),
    );
    return html`<div class="ending" data-ending=${view.status}>
      <p>${figures.map(token)}</p>
      <h3>${text[view.status]}</h3>
      ${cause ? html`<p>${tell(session, cause)}</p>` : nothing}
      <p class="hint">${text.tally(view.turn, view.kills)}</p>
    </div>`;
  }
  const taken = events.find(({ kind }) => kind === "relicTaken");
  return html`<div class="map-top">
    ${view.started ? nothing : html`<p class="tidings">${warning(session, driver) ?? text.goal}</p>`}
    ${
      taken?.relic
        ? html`<p class="tidings portrait">${token(taken.relic)}${tell(session, taken)}</p>`
        : nothing
    }
    ${effectChips(session, view.hero)}
  </div>`;
}

/** One slot of a fixed height, so that the buttons under it never move. */
export function situation(session: CastleSession, driver: Driver): TemplateResult {
  const { host } = session;
  const [names, text] = [NAMES[host.lang], PLAY_TEXTS[host.lang]];
  const { view, target, log } = driver;
  if (!view.started)
    return classPicker(session, view.hero.kind, (kind: CastleClass) => session.start(kind, view.seed));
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

/** The hero's own abilities and the relics', then the pack and what can be brewed from it. */
export function shelf({ rules }: CastleSession, { view }: Driver): CastleChoice[] {
  const isCarried = ({ ability }: CastleChoice): boolean => rules.abilities[ability].needs !== null;
  const carried = view.choices.filter((choice) => isCarried(choice) && choice.stock !== 0);
  const isBrew = ({ ability }: CastleChoice): number => Number(rules.abilities[ability].deed === "brew");
  return [
    ...view.choices.filter((choice) => !isCarried(choice)),
    ...carried.sort((a, b) => isBrew(a) - isBrew(b)),
  ];
}

export function use(driver: Driver, { ability }: CastleChoice): void {
  driver.act({ use: { ability, target: driver.view.target ?? undefined } });
}

export function choiceButton(
  session: CastleSession,
  driver: Driver,
  choice: CastleChoice,
  index: number,
): TemplateResult {
  const { host, rules } = session;
  const [names, text] = [NAMES[host.lang], PLAY_TEXTS[host.lang]];
  const { ability, forecast, hindrance, cooldown, mp, stock } = choice;
  const { deed, amount, effect, school, intellect, turns } = rules.abilities[ability];
  const gist =
    (hindrance?.code === "low-intellect" && RULE_TEXTS[host.lang].ability.intellect(intellect)) ||
    (cooldown > 0 && text.readyIn(cooldown)) ||
    (hindrance?.code === "out-of-reach" && text.tooFar) ||
    (forecast && text.damage(forecast.damage)) ||
    (deed === "heal" && `+${amount} ${names.hp}`) ||
    (deed === "refill" && `+${amount} ${names.mp}`) ||
    (deed === "attack" && (effect ? names.effects[effect] : names.schools[school].toLowerCase())) ||
    (effect && deed !== "trap" && names.turns(turns));
  const press = (): void => {
    use(driver, choice);
    // The last of an item takes its button away, and the focus must not go with it.
    if (!driver.refusal && stock === 1)
      host.root.querySelector<HTMLElement>("[data-action=main]")?.focus({ preventScroll: true });
  };
  const isOff = hindrance !== null || driver.view.status !== "playing";
  return html`<button
    type="button"
    class="choice ${school}"
    data-ability=${ability}
    data-key=${index < 10 ? (index + 1) % 10 : nothing}
    aria-disabled=${isOff ? "true" : nothing}
    title=${describeAbility(session, choice)}
    @click=${press}
  >
    <b>${names.abilities[ability]}${stock && deed !== "brew" ? ` ×${stock}` : ""}</b>
    <small>${[gist, mp > 0 && cooldown === 0 && `${mp} ${names.mp}`].filter(Boolean).join(" · ")}</small>
  </button>`;
}
