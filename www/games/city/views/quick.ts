// The forum's one-line result, with no turns played.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { chips } from "../../../kit/chips.ts";
import { button, selectField, sourceTag, textField, wholeField } from "../../../kit/controls.ts";
import { escapeChat } from "../../../kit/markup.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import { copyText } from "../../../kit/transfer.ts";
import { cityResult } from "../engine.ts";
import { freshId, type Gain, nameKey } from "../ledger.ts";
import { quickGains, resultLine, rewardText } from "../report.ts";
import type { City } from "../session.ts";
import { enemyLabel, num, spareName } from "../texts/names.ts";
import { charactersCard, credit } from "./characters.ts";
import { sumsLine } from "./pieces.ts";
import { mark } from "./rules.ts";

const CHIPS_SHOWN = 12;

/** The characters who fought most recently. A tap puts one in the last field. */
function suggestions(city: City): unknown {
  const { players } = city.quick;
  const others = city.ledger.characters
    .filter(({ name }) => !players.map(nameKey).includes(nameKey(name)))
    .sort((a, b) => (b.entries[0]?.made ?? 0) - (a.entries[0]?.made ?? 0));
  const pick = (name: string) => (): void => {
    city.host.attempt(() => city.setQuick({ players: players.with(-1, name) }));
  };
  return chips(others.slice(0, CHIPS_SHOWN).map(({ name }) => ({ label: name, press: pick(name) })));
}

function playerFields(city: City): TemplateResult {
  const { host, t } = city;
  const { players } = city.quick;
  // Either change draws the names' fields anew, which would drop a refused one.
  const add = (): void => {
    checkFields(host, ".quick .entry-head");
    city.setQuick({ players: [...city.quick.players, spareName(city.quick.players)] });
    city.focusNext = `[data-field=quick-player-${players.length}]`;
  };
  const remove = (index: number): void => {
    checkFields(host, `.quick .entry-head:not(:has([data-field=quick-player-${index}]))`);
    city.setQuick({ players: city.quick.players.toSpliced(index, 1) });
    city.focusNext = "[data-action=add-fighter]";
  };
  const row = (name: string, index: number): TemplateResult => {
    const field = textField(host, {
      label: index === 0 ? t.whoFought : t.partner(index),
      name: `quick-player-${index}`,
      value: name,
      change: (typed) => city.setQuick({ players: city.quick.players.with(index, typed) }),
    });
    const action =
      index === 0
        ? ({ label: t.addPlayer, icon: "plus", name: "add-fighter", press: add } as const)
        : ({ label: t.remove(name), icon: "trash", name: "remove", press: () => remove(index) } as const);
    return html`<div class="entry-head">${field}${button(host, { ...action, kind: "icon" })}</div>`;
  };
  return html`${keyed(players.length, players.map(row))}${suggestions(city)}`;
}

function enemyFields(city: City): TemplateResult {
  const { host, t, quick, roster } = city;
  const kind = roster.find(({ name }) => name === quick.enemy);
  const { each } = cityResult(quick);
  return html`<div class="fields pair">
    ${wholeField(host, {
      label: t.count,
      name: "quick-count",
      value: quick.count,
      change: (count) => city.setQuick({ count }),
    })}
    ${selectField(host, {
      label: t.enemy,
      name: "quick-enemy",
      value: quick.enemy,
      choices: roster.map((enemy) => [enemy.name, enemyLabel(city, enemy)] as const),
      change: (enemy) => city.setQuick({ enemy, expEach: undefined }),
    })}
    ${wholeField(host, {
      label: t.expEach,
      name: "quick-exp",
      aside: each.exp === kind?.expEach ? mark(city, "rewards") : sourceTag(host, "changed"),
      value: each.exp,
      change: (expEach) => city.setQuick({ expEach }),
    })}
    ${textField(host, {
      label: t.ownName,
      name: "quick-name",
      placeholder: quick.enemy,
      value: quick.name ?? "",
      change: (name) => city.setQuick({ name }),
    })}
  </div>`;
}

function quickCard(city: City): TemplateResult {
  const { host, t } = city;
  const { count, each, total, shares } = cityResult(city.quick);
  const lines = (): string[] => quickGains(city).map((gain) => resultLine(city, gain));
  const sums = [
    `${num(city, count)} × ${num(city, each.exp)} = ${num(city, total.exp)} EXP`,
    `${num(city, count)} × ${num(city, each.sp)} = ${num(city, total.sp)} SP`,
    ...(shares.length > 1 ? [t.sharedBy(shares.length)] : []),
  ];
  const copy = (): void => {
    checkFields(host, ".quick");
    copyText(host, lines().map(escapeChat).join("\n"));
  };
  const add = (): void => {
    checkFields(host, ".quick");
    credit(city, freshId(), quickGains(city));
  };
  const line = (gain: Gain): TemplateResult =>
    html`<p><b>${gain.name} vs ${gain.fought}: <span>${rewardText(city, gain)}</span></b></p>`;
  const disabled = city.taps.isPausing;
  // The answer comes after the fields, so that none of them moves as it grows.
  return html`<section class="card quick">
    <h3>${t.quickTitle}</h3>
    ${playerFields(city)}${enemyFields(city)}
    <div class="worked answer" data-answer="result" aria-live="polite">
      ${quickGains(city).map(line)}${sumsLine(sums)}
    </div>
    <div class="posting">
      ${button(host, { label: t.copy, icon: "copy", kind: "primary", name: "copy-result", press: copy })}
      ${host.embedded ? nothing : button(host, { label: t.credit, name: "credit", disabled, press: add })}
    </div>
  </section>`;
}

export const quickTab = (city: City): TemplateResult =>
  city.host.embedded
    ? quickCard(city)
    : html`<div class="columns">${quickCard(city)}${charactersCard(city)}</div>`;
