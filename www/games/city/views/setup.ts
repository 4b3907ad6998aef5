// Editing the players, the enemies and the techniques.
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { chips } from "../../../kit/chips.ts";
import { button, selectField, sourceTag, textField, wholeField } from "../../../kit/controls.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import type { CityEnemy, CityGroup, CityNamedGroup, CityPlayer, CityTechnique } from "../engine.ts";
import { nameKey } from "../ledger.ts";
import type { City } from "../session.ts";
import { enemyLabel, groupName, spareName, techniqueName, techniqueSource } from "../texts/names.ts";
import { previousButton } from "./previous.ts";
import { mark, STATS } from "./rules.ts";
import { type Entry, listCard } from "./setup-list.ts";

const REACHES = ["one", "all", "explosion"] as const;

const groupOf = ({ name, boss, ...stats }: CityEnemy, count = boss ? 1 : 10): CityGroup => ({
  enemy: name,
  count,
  ...stats,
});

/** The roster's characters who have played a battle, each with the stats of their last one. */
function knownPlayers(city: City): unknown {
  const present = city.setup.players.map(({ name }) => nameKey(name));
  return chips(
    city.ledger.characters.flatMap(({ name, stats }) => {
      if (!stats || present.includes(nameKey(name))) return [];
      const add = (): void => city.editSetup(({ players }) => players.push({ name, ...stats }));
      return [{ label: `+ ${name}`, press: () => city.host.attempt(add) }];
    }),
  );
}

function playersCard(city: City): TemplateResult {
  const { host, t } = city;
  const entry = (player: CityPlayer, index: number): Entry => {
    const edit = (changes: Partial<CityPlayer>): void =>
      city.editSetup(({ players }) => Object.assign(players[index] ?? {}, changes));
    return {
      name: player.name,
      head: textField(host, {
        label: t.name,
        name: "name",
        value: player.name,
        change: (name) => city.rename({ side: "players", index }, name),
      }),
      fields: STATS.map((stat) =>
        wholeField(host, {
          label: t.stats[stat],
          name: stat,
          value: player[stat],
          change: (value) => edit({ [stat]: value }),
        }),
      ),
      remove: () => city.editSetup(({ players }) => players.splice(index, 1)),
    };
  };
  const add = (): void => {
    // The newcomer starts with the last player's stats.
    checkFields(host, `[data-entry=player-${city.setup.players.length - 1}]`);
    city.editSetup(({ players }) => {
      const name = spareName(players.map((player) => player.name));
      players.push(...players.slice(-1).map((last) => ({ ...last, name })));
    });
  };
  const heading = html`${t.players} ${mark(city, "players")}`;
  return listCard(city, {
    kind: "player",
    heading,
    entries: city.setup.players.map(entry),
    addLabel: t.addPlayer,
    add,
    shortcuts: knownPlayers(city),
  });
}

export function expField(city: City, index: number, label: string): TemplateResult {
  const { expEach = 0, enemy } = city.setup.enemies[index] ?? {};
  const isUsual = city.roster.some((each) => each.name === enemy && each.expEach === expEach);
  const aside = isUsual ? mark(city, "rewards") : sourceTag(city.host, "changed");
  return wholeField(city.host, {
    label,
    name: "expEach",
    aside,
    value: expEach,
    change: (exp) => city.setExp(index, exp),
  });
}

function enemiesCard(city: City): TemplateResult {
  const { host, t, roster } = city;
  const choices = roster.map((enemy) => [enemy, enemyLabel(city, enemy)] as const);
  const entry = (group: CityNamedGroup, index: number): Entry => {
    const edit = (changes: Partial<CityGroup>): void =>
      city.editSetup(({ enemies }) => Object.assign(enemies[index] ?? {}, changes));
    const kind = roster.find(({ name }) => name === group.enemy);
    const statField = (stat: (typeof STATS)[number]): TemplateResult =>
      wholeField(host, {
        label: t.stats[stat],
        name: stat,
        value: group[stat],
        change: (value) => edit({ [stat]: value }),
      });
    const source = sourceTag(
      host,
      STATS.every((stat) => group[stat] === kind?.[stat]) ? "published" : "changed",
    );
    // A crowd's size is not a boss's.
    const pick = (enemy?: CityEnemy): void =>
      enemy && edit(groupOf(enemy, enemy.boss === kind?.boss ? city.setup.enemies[index]?.count : undefined));
    return {
      name: groupName(city, index),
      head: selectField(host, {
        label: t.enemy,
        name: "enemy",
        aside: source,
        value: kind,
        choices,
        change: pick,
      }),
      more: html`<div class="fields group-fields">
        ${textField(host, {
          label: t.ownName,
          name: "name",
          placeholder: group.enemy,
          value: group.name ?? "",
          change: (name) => city.rename({ side: "enemies", index }, name),
        })}
        ${wholeField(host, {
          label: t.count,
          name: "count",
          value: group.count,
          change: (count) => edit({ count }),
        })}
        ${expField(city, index, t.expEach)}
      </div>`,
      fields: STATS.map(statField),
      remove: () => city.editSetup(({ enemies }) => enemies.splice(index, 1)),
    };
  };
  const add = (): void =>
    city.editSetup(({ enemies }) => {
      const kind = roster.find(({ name }) => enemies.every(({ enemy }) => enemy !== name)) ?? roster[0];
      if (kind) enemies.push(groupOf(kind));
    });
  return listCard(city, {
    kind: "group",
    heading: html`${t.enemies}`,
    entries: city.setup.enemies.map(entry),
    addLabel: t.addGroup,
    add,
  });
}

function techniquesCard(city: City): TemplateResult {
  const { host, t } = city;
  const choices = REACHES.map((reach) => [reach, t.reaches[reach]] as const);
  const entry = (technique: CityTechnique, index: number): Entry => {
    const edit = (changes: Partial<CityTechnique>): void =>
      city.editTechniques({
        setTechnique: { index, technique: { ...(city.setup.techniques[index] ?? technique), ...changes } },
      });
    const name = techniqueName(city, technique);
    const aside = sourceTag(host, techniqueSource(city, technique));
    return {
      name,
      head: textField(host, {
        label: t.technique,
        name: "name",
        aside,
        value: name,
        change: (typed) => edit({ name: typed }),
      }),
      fields: [
        wholeField(host, {
          label: t.attack,
          name: "attack",
          value: technique.attack,
          change: (attack) => edit({ attack }),
        }),
        wholeField(host, { label: t.kiCost, name: "ki", value: technique.ki, change: (ki) => edit({ ki }) }),
        selectField(host, {
          label: t.reach,
          name: "reach",
          value: technique.reach,
          choices,
          change: (reach) => edit({ reach }),
        }),
      ],
      remove: () => city.editTechniques({ removeTechnique: { index } }),
    };
  };
  const add = (): void => {
    const { techniques } = city.setup;
    let serial = 1;
    while (techniques.some(({ name }) => name === `${t.technique} ${serial}`)) serial++;
    const technique = { name: `${t.technique} ${serial}`, attack: 20, ki: 5, reach: "one" } as const;
    city.editTechniques({ setTechnique: { index: techniques.length, technique } });
    city.focusNext = `[data-entry=technique-${techniques.length}] input`;
  };
  const heading = html`${t.techniques} ${mark(city, "techniques")}`;
  return listCard(city, {
    kind: "technique",
    heading,
    entries: city.setup.techniques.map(entry),
    addLabel: t.addTechnique,
    add,
  });
}

export function setupTab(city: City): TemplateResult {
  const { host, t } = city;
  const toBattle = (): void => {
    checkFields(host, ".entry");
    city.showTab("battle");
    city.focusNext = "[data-field=tab] button";
  };
  const reset = (): void => city.backToExample();
  const cards = html`<div class="columns">${playersCard(city)}${enemiesCard(city)}</div>
    ${techniquesCard(city)}`;
  return html`<p class="hint">${t.setupHint}</p>
    ${keyed(city.resets, cards)}
    <div class="row">
      ${button(host, {
        label: t.toBattle,
        icon: "blade",
        kind: "primary",
        name: "to-battle",
        press: toBattle,
      })}
      ${button(host, { label: t.backToExample, name: "example", press: reset })}${previousButton(city)}
    </div>`;
}
