// Events in words, each attack with its arithmetic.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CastleEvent, CastleStep } from "#engine/castle/bingo_book.js";
import type { Lang } from "../../../kit/language.ts";
import { type LogLine, logBox } from "../../../kit/log.ts";
import type { CastleSession } from "../session.ts";
import { EVENT_TEXTS } from "../texts/events.ts";
import { NAMES } from "../texts/names.ts";
import { PAGE_TEXTS } from "../texts/page.ts";
import { RULE_TEXTS } from "../texts/rules.ts";

/** What a step does to its input, as in "× 160%". Empty for a step that starts a sum. */
export function operation({ rule, by }: CastleStep): string {
  if (rule === "attack" || rule === "defense") return "";
  if (rule === "bonus") return `+ ${by}`;
  return rule === "weakPoint" || rule === "excess" ? `− ${by}` : `× ${by}%`;
}

/** "ataque 35 × 160% (técnica) → 56; defesa 15; 56 − 15 → 41". */
function working(lang: Lang, { steps = [], chance = 0 }: CastleEvent): string {
  const parts = steps.map((step, index) => {
    const name = RULE_TEXTS[lang].steps[step.rule];
    if (!operation(step)) return `${index > 0 ? "; " : ""}${name} ${step.total}`;
    if (step.rule === "excess") return `; ${step.from} ${operation(step)} → ${step.total}`;
    const isLuck = step.rule === "critical" || step.rule === "evaded";
    const luck = isLuck ? `, ${PAGE_TEXTS[lang].chance(`${chance}%`)}` : "";
    return ` ${operation(step)} (${name}${luck}) → ${step.total}`;
  });
  return parts.join("");
}

/** In a duel between two of a kind, `numbered` tells them apart. */
export function tell({ host, rules }: CastleSession, event: CastleEvent, numbered = false): string {
  const [names, text] = [NAMES[host.lang], RULE_TEXTS[host.lang]];
  const { target, ability, effect, item, relic, amount = 0, mp } = event;
  const sentence = EVENT_TEXTS[host.lang][event.kind]({
    who: names.kinds[event.who] + (numbered ? ` ${event.id + 1}` : ""),
    target: target ? names.kinds[target] + (numbered ? ` ${2 - event.id}` : "") : "",
    ability: ability ? names.abilities[ability] : "",
    effect: effect ? names.effects[effect] : "",
    meaning: effect ? text.effects(rules.numbers)[effect] : "",
    item: item ? names.abilities[item] : "",
    relic: relic ? names.relics[relic] : "",
    power: relic ? text.relics(rules.numbers)[relic] : "",
    amount: String(amount),
    turns: names.turns(amount),
    chance: `${event.chance ?? 0}%`,
  });
  return `${sentence.replace(/\.$/, "")}${mp ? ` (−${mp} ${names.mp})` : ""}.`;
}

export function logList(
  session: CastleSession,
  events: CastleEvent[],
  label: string,
  numbered = false,
): TemplateResult {
  const { lang } = session.host;
  const line = (event: CastleEvent): LogLine => ({
    kind: `${event.id === 0 ? "own" : "foe"} is-${event.kind}`,
    when: html`<span class="sr-only">${PAGE_TEXTS[lang].turn} </span>${event.turn}`,
    content: html`${tell(session, event, numbered)}
    ${event.steps ? html`<small>${working(lang, event)}</small>` : nothing}`,
  });
  return html`<div class="castle-log">${logBox(label, [{ lines: events.map(line) }])}</div>`;
}
