// The buttons of the hero's abilities and items.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { CastleChoice } from "#engine/castle/bingo_book.js";
import type { CastleSession } from "../../session.ts";
import { NAMES } from "../../texts/names.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";
import { RULE_TEXTS } from "../../texts/rules.ts";
import { describeAbility } from "../rulebook.ts";
import type { Driver } from "./driver.ts";

const OWN = 0;

/** The class's own abilities; then the potion, the relics' powers, other items and what can be brewed. */
function rank({ rules }: CastleSession, { ability }: CastleChoice): number {
  const { school, deed, needs } = rules.abilities[ability];
  if (ability === "potion") return 1;
  if (school === "relic") return 2;
  if (needs === null) return OWN;
  return deed === "brew" ? 4 : 3;
}

export const listedChoices = (session: CastleSession, { view }: Driver): CastleChoice[] =>
  view.choices.filter(({ stock }) => stock !== 0).sort((a, b) => rank(session, a) - rank(session, b));

export function use(driver: Driver, { ability }: CastleChoice): void {
  driver.act({ use: { ability, target: driver.view.target ?? undefined } });
}

function choiceButton(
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

export function choiceRows(session: CastleSession, driver: Driver): TemplateResult {
  const choices = listedChoices(session, driver);
  const own = choices.filter((choice) => rank(session, choice) === OWN).length;
  // Two even rows. A class with an odd number of abilities has its potion in the last place.
  const columns = Math.ceil(own / 2);
  const buttons = choices.map((choice, index) =>
    keyed(choice.ability, choiceButton(session, driver, choice, index)),
  );
  const [pack, text] = [buttons.slice(2 * columns), PLAY_TEXTS[session.host.lang]];
  return html`<div class="choices" role="group" aria-label=${text.abilities}>
    <div class="own" .style=${`--across:${columns}`}>${buttons.slice(0, 2 * columns)}</div>
    <div class="pack">${pack.length > 0 ? pack : html`<p class="hint">${text.emptyPack}</p>`}</div>
  </div>`;
}
