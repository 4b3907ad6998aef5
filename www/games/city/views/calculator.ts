// One team attack and the table of blows, with no battle to set up.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, checkbox, segmented, wholeField } from "../../../kit/controls.ts";
import { formatCount } from "../../../kit/format.ts";
import type { Summary } from "../../../shell/contract.ts";
import type { CityRules } from "../engine.ts";
import type { City } from "../session.ts";
import { blowsOf, FORUM_EXAMPLE, type SumsNumber, strikeOf } from "../sums.ts";
import { asLine, damageSum, type Told, teamSums } from "../texts/events.ts";
import { num } from "../texts/names.ts";
import { toldBlock } from "./pieces.ts";
import { mark } from "./rules.ts";

const numberField = (city: City, name: SumsNumber, label: string): TemplateResult =>
  wholeField(city.host, {
    label,
    name,
    value: city.sums[name],
    change: (value) => city.setSums({ [name]: value }),
  });

const ruleSwitch = (city: City, name: keyof CityRules, aside: TemplateResult): TemplateResult =>
  checkbox(city.host, {
    label: city.t[name],
    name,
    aside,
    value: city.sums[name],
    change: (on) => city.setSums({ [name]: on }),
  });

function tellStrike(city: City): Told {
  const { t, sums } = city;
  const { team, total, damage, hpLeft, usesToKill } = strikeOf(sums);
  const withLeader = `${num(city, team.attack)} + ${num(city, sums.leaderAttack)} ATK = ${num(city, total)}`;
  const wounds =
    hpLeft > 0 && usesToKill ? t.killsIn(num(city, hpLeft), num(city, usesToKill)) : t.killsAtOnce;
  return {
    title: t.damageEach(num(city, damage)),
    sums: [
      ...teamSums(city, sums, sums.attackers, team),
      ...(sums.addLeaderAttack ? [withLeader] : []),
      damageSum(city, { technique: total, defense: sums.defense, damage }),
    ],
    effects: [usesToKill ? wounds : t.neverKills, team.dodgeable ? t.dodgeable : t.undodgeable],
  };
}

function strikeCard(city: City): TemplateResult {
  const { host, t, sums } = city;
  const choices = [1, 2, 3].map((count) => [count, String(count)] as const);
  return html`<section class="card">
    <h3>${t.teamAttack}</h3>
    <div class="worked answer" data-answer="strike" aria-live="polite">${toldBlock(tellStrike(city))}</div>
    <div class="fields pair">
      ${segmented(host, {
        label: t.attackers,
        name: "attackers",
        value: sums.attackers,
        choices,
        change: (attackers) => city.setSums({ attackers }),
      })}
      ${numberField(city, "leaderAttack", t.leaderAttack)}
      ${numberField(city, "attack", t.attack)}${numberField(city, "ki", t.kiCost)}
      ${numberField(city, "defense", t.enemyDefense)}${numberField(city, "hp", t.enemyHp)}
    </div>
    <div class="row spread">
      ${ruleSwitch(city, "addLeaderAttack", mark(city, "leader"))}
      ${button(host, {
        label: t.forumExample,
        name: "forum-example",
        press: () => city.setSums(FORUM_EXAMPLE),
      })}
    </div>
  </section>`;
}

/** `length` levels that hold `chosen`, from `usual` where they can. */
function levelsAround(chosen: number, usual: number, length: number): number[] {
  const first = Math.min(chosen, Math.max(usual, chosen - length + 1));
  return Array.from({ length }, (_, step) => first + step);
}

function blowsLine(city: City): string {
  const { t, sums, host } = city;
  return t.levels(
    num(city, sums.playerLevel),
    num(city, sums.enemyLevel),
    formatCount(host.lang, blowsOf(sums), ...t.blows),
  );
}

function blowsCard(city: City): TemplateResult {
  const { t, sums } = city;
  const enemyLevels = levelsAround(sums.enemyLevel, 3, 8);
  const publishedGap = sums.extraBlow ? 0 : 2;
  const cell = (playerLevel: number, enemyLevel: number): TemplateResult => {
    const isAssumed = enemyLevel - playerLevel > publishedGap;
    const isChosen = playerLevel === sums.playerLevel && enemyLevel === sums.enemyLevel;
    return html`<td class=${isAssumed ? "guess" : ""} aria-current=${isChosen ? "true" : nothing}>
      ${blowsOf({ ...sums, playerLevel, enemyLevel })}${isAssumed ? "*" : ""}
    </td>`;
  };
  const rows = levelsAround(sums.playerLevel, 4, 6).map(
    (level) =>
      html`<tr>
        <th scope="row">${level}</th>
        ${enemyLevels.map((enemy) => cell(level, enemy))}
      </tr>`,
  );
  return html`<section class="card">
    <h3>${t.blowsToKill}</h3>
    <div class="worked answer" data-answer="blows" aria-live="polite">
      <p><b>${blowsLine(city)}</b></p>
    </div>
    <div class="fields pair">
      ${numberField(city, "playerLevel", t.playerLevel)}${numberField(city, "enemyLevel", t.enemyLevel)}
    </div>
    <div class="scroll" tabindex="0" role="group" aria-label=${t.blowsToKill}>
      <table class="blows">
        <caption class="hint">
          ${t.blowsLegend}
        </caption>
        <thead>
          <tr>
            <th scope="col">${t.stats.level}</th>
            ${enemyLevels.map((level) => html`<th scope="col">${level}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
    ${ruleSwitch(city, "extraBlow", mark(city, "blows"))}
  </section>`;
}

export const calculatorTab = (city: City): TemplateResult =>
  html`<div class="columns">${strikeCard(city)}${blowsCard(city)}</div>`;

export const calculatorSummary = (city: City): Summary => ({
  title: city.t.title,
  lines: [asLine(tellStrike(city)), `${city.t.blowsToKill}, ${blowsLine(city)}.`, city.t.disclaimer],
});
