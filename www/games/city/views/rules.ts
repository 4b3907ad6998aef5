// What is published and what is assumed: the Rules tab, and the marks that open one reading.
import { html, nothing, type TemplateResult } from "lit-html";
import { assumedMark, checkbox, sourceTag } from "../../../kit/controls.ts";
import type { CityRules } from "../engine.ts";
import type { City } from "../session.ts";
import { enemyLabel } from "../texts/names.ts";
import { type Assumption, RULE_TEXTS } from "../texts/rules.ts";
import { numberTable } from "./pieces.ts";

export const STATS = ["level", "hp", "attack", "defense", "speed", "ki"] as const;

const SWITCHES: Partial<Record<Assumption, keyof CityRules>> = {
  leader: "addLeaderAttack",
  blows: "extraBlow",
};

function battleSwitch(city: City, assumption: Assumption): TemplateResult | typeof nothing {
  const rule = SWITCHES[assumption];
  if (!rule) return nothing;
  const change = (value: boolean): void =>
    city.editSetup(({ rules }) => Object.assign(rules, { [rule]: value }));
  return html`<div>
    ${checkbox(city.host, { label: city.t[rule], name: rule, value: city.setup.rules[rule], change })}
    <p class="hint">${city.t.switchHint}</p>
  </div>`;
}

/** The calculator has switches of its own, so its marks leave out the battle's. */
export function mark(city: City, assumption: Assumption): TemplateResult {
  const [title, explanation] = RULE_TEXTS[city.host.lang].assumed[assumption];
  return assumedMark(
    city.host,
    title,
    () =>
      html`<p>${explanation}</p>
        ${city.tab === "sums" ? nothing : battleSwitch(city, assumption)}`,
  );
}

export const titledMark = (city: City, assumption: Assumption): TemplateResult =>
  html`<span>${RULE_TEXTS[city.host.lang].assumed[assumption][0]} ${mark(city, assumption)}</span>`;

export function rulesTab(city: City): TemplateResult {
  const { host, t } = city;
  const { published, assumed } = RULE_TEXTS[host.lang];
  const roster = {
    head: [t.enemy, ...STATS.map((stat) => t.stats[stat])],
    rows: city.roster.map((enemy) => [enemyLabel(city, enemy), ...STATS.map((stat) => enemy[stat])]),
  };
  const readings = Object.entries(assumed).map(
    ([key, [title, explanation]]) =>
      html`<div>
        <dt>${title}</dt>
        <dd>${explanation}${battleSwitch(city, key as Assumption)}</dd>
      </div>`,
  );
  return html`<div class="columns">
    <div class="stack">
      <section class="card">
        <h3>${t.published} ${sourceTag(host, "published")}</h3>
        <ul class="readings">
          ${published.map((rule) => html`<li>${rule}</li>`)}
        </ul>
      </section>
      <section class="card roster">
        <h3>${t.roster} ${sourceTag(host, "published")}</h3>
        ${numberTable(city, t.roster, roster)}
      </section>
    </div>
    <section class="card">
      <h3>${t.assumed} ${sourceTag(host, "assumed")}</h3>
      <dl class="readings">${readings}</dl>
    </section>
  </div>`;
}
