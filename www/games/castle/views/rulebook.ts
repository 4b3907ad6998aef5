// The engine's rules, laid out for reading.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CastleAbility, CastleClass, CastleKind, CastleStats } from "#engine/castle/bingo_book.js";
import { chips } from "../../../kit/chips.ts";
import { assumedMark, sourceTag } from "../../../kit/controls.ts";
import { formatNumber } from "../../../kit/format.ts";
import { type CastleSession, keysOf, type Stat } from "../session.ts";
import { NAMES } from "../texts/names.ts";
import { RULE_TEXTS } from "../texts/rules.ts";

/** Without `time`, it is left out: it depends on who uses the ability. */
export interface Priced {
  ability: CastleAbility;
  mp: number;
  time?: number;
}

export function describeAbility({ host, rules }: CastleSession, { ability, mp, time }: Priced): string {
  const [rule, names, text] = [rules.abilities[ability], NAMES[host.lang], RULE_TEXTS[host.lang].ability];
  const { deed, amount, percent, effect } = rule;
  const meaning = effect && RULE_TEXTS[host.lang].effects(rules.numbers)[effect];
  const force = [percent > 0 && text.share(percent), amount > 0 && text.power(amount)];
  const parts = [
    names.schools[rule.school],
    deed === "attack" && force.filter(Boolean).join(" + "),
    deed === "heal" && `+${amount} ${names.hp}`,
    deed === "refill" && `+${amount} ${names.mp}`,
    deed === "trap" && text.trap(amount),
    deed === "vanish" && text.vanish,
    deed === "brew" && text.herb,
    rule.pierce > 0 && text.pierce(rule.pierce),
    rule.range > 1 && text.range(rule.range),
    rule.radius > 0 && text.area(2 * rule.radius + 1),
    rule.windsUp && text.windsUp,
    effect &&
      `${
        deed === "boost" || deed === "stopTime" ? meaning : names.effects[effect]
      } (${names.turns(rule.turns)})`,
    rule.cures.length > 0 && `${text.cures} ${rule.cures.map((ill) => names.effects[ill]).join(", ")}`,
    rule.intellect > 0 && text.intellect(rule.intellect),
    mp > 0 && `${mp} ${names.mp}`,
    rule.cooldown > 0 && text.cooldown(rule.cooldown),
    time && text.time(formatNumber(host.lang, time / rules.numbers.turn, 2)),
  ];
  // A number stays on the line of its word.
  return parts
    .filter(Boolean)
    .join("\u00a0· ")
    .replace(/(?<=\p{L}) (?=\d)|(?<=\d) (?=\p{L})/gu, "\u00a0");
}

export const terms = (pairs: (readonly [term: unknown, meaning: unknown])[]): TemplateResult =>
  html`<dl class="terms">
    ${pairs.map(
      ([term, meaning]) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${meaning}</dd>
        </div>`,
    )}
  </dl>`;

export const abilityList = (session: CastleSession, abilities: Priced[]): TemplateResult =>
  terms(
    abilities.map((each) => [
      NAMES[session.host.lang].abilities[each.ability],
      describeAbility(session, each),
    ]),
  );

export function traitList({ host, rules }: CastleSession, kind: CastleKind): unknown {
  const [sheet, text] = [rules.sheets[kind], RULE_TEXTS[host.lang].traits];
  const isNotable = (trait: keyof typeof text): boolean =>
    trait === "melee"
      ? kind === "knight" || sheet.melee !== 100
      : sheet[trait] !== (trait === "accuracy" ? 0 : 100);
  const traits = keysOf(text).filter(isNotable);
  return chips(traits.map((trait) => ({ label: text[trait](sheet[trait]) })));
}

/** It stands under an "assumed" mark, so it tags the published exceptions. */
export function statList(
  { host, classes }: CastleSession,
  kind: CastleKind,
  stats: CastleStats,
): TemplateResult {
  const sheet = kind in classes ? classes[kind as CastleClass] : undefined;
  const item = (stat: Stat): TemplateResult => {
    const isPublished = sheet?.sources[stat] === "published" && sheet.stats[stat] === stats[stat];
    return html`<div>
      <dt>${NAMES[host.lang].stats[stat]}</dt>
      <dd>${stats[stat]} ${isPublished ? sourceTag(host, "published") : nothing}</dd>
    </div>`;
  };
  return html`<dl class="stat-list">${keysOf(stats).map(item)}</dl>`;
}

function rulebook({ host, rules: { numbers } }: CastleSession): TemplateResult {
  const [names, text] = [NAMES[host.lang], RULE_TEXTS[host.lang]];
  const glossary = <Key extends string>(words: Record<Key, string>, meanings: Record<Key, string>) =>
    terms(keysOf(words).map((key) => [words[key], meanings[key]]));
  return html`<p class="note">${text.sources}</p>
    <h3>${text.headings.stats}</h3>
    ${glossary(names.stats, text.stats(numbers))}
    <h3>${text.headings.effects}</h3>
    ${glossary(names.effects, text.effects(numbers))}
    <h3>${text.headings.relics}</h3>
    ${glossary(names.relics, text.relics(numbers))}
    <h3>${text.headings.castle}</h3>
    <ul>
      ${text.castle(numbers).map((line) => html`<li>${line}</li>`)}
    </ul>`;
}

export const openRulebook = (session: CastleSession): void =>
  session.host.dialog({ title: RULE_TEXTS[session.host.lang].title, content: () => rulebook(session) });

/** Opens every formula, and says which parts are ours. */
export const rulesMark = (session: CastleSession): TemplateResult =>
  assumedMark(session.host, RULE_TEXTS[session.host.lang].title, () => rulebook(session));
