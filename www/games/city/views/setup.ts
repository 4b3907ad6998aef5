// Editing the players, the enemies and the techniques.
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, selectField, sourceTag, textField, wholeField } from "../../../kit/controls.ts";
import {
  type CityEnemy,
  type CityGroup,
  type CityPlayer,
  type CityTechnique,
  cityExample,
} from "../engine.ts";
import type { City } from "../session.ts";
import { groupName, techniqueName, techniqueSource } from "../texts/names.ts";
import { mark, STATS } from "./rules.ts";

const SPARE_NAMES = ["Ana", "Beto", "Caio", "Duda"];
const REACHES = ["one", "all", "explosion"] as const;

const groupOf = ({ name, boss, ...stats }: CityEnemy, count = boss ? 1 : 10): CityGroup => ({
  enemy: name,
  count,
  ...stats,
});

interface Entry {
  name: string;
  head: TemplateResult;
  /** Between the head and the stats. */
  more?: TemplateResult;
  fields: TemplateResult[];
  remove(): void;
}

interface List {
  kind: "player" | "group" | "technique";
  heading: TemplateResult;
  entries: Entry[];
  addLabel: string;
  add(): void;
}

function listCard(city: City, { kind, heading, entries, addLabel, add }: List): TemplateResult {
  const { host, t } = city;
  const entry = ({ name, head, more, fields, remove }: Entry, index: number): TemplateResult => {
    const press = (): void => {
      remove();
      city.focusNext = `[data-action=add-${kind}]`;
    };
    return html`<div class="entry" role="group" aria-label=${name} data-entry="${kind}-${index}">
      <div class="entry-head">
        ${head}${button(host, { label: t.remove(name), icon: "trash", kind: "icon", name: "remove", press })}
      </div>
      ${more}
      <div class="stats">${fields}</div>
    </div>`;
  };
  // Keyed by length, so that a refused text does not pass to the entry that takes its place.
  return html`<section class="card ${kind}-list">
    <h3>${heading}</h3>
    <div class="entries">${keyed(entries.length, entries.map(entry))}</div>
    <div class="row">${button(host, { label: addLabel, icon: "plus", name: `add-${kind}`, press: add })}</div>
  </section>`;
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
        change: (name) => edit({ name }),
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
  const add = (): void =>
    city.editSetup(({ players }) => {
      const name = SPARE_NAMES.find((spare) => players.every((player) => player.name !== spare)) ?? "";
      players.push(...players.slice(-1).map((last) => ({ ...last, name })));
    });
  const heading = html`${t.players} ${mark(city, "players")}`;
  return listCard(city, {
    kind: "player",
    heading,
    entries: city.setup.players.map(entry),
    addLabel: t.addPlayer,
    add,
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
  const choices = roster.map(
    (enemy) => [enemy, enemy.boss ? `${enemy.name} (${t.boss})` : enemy.name] as const,
  );
  const entry = (group: CityGroup, index: number): Entry => {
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
    const pick = (enemy?: CityEnemy): void => enemy && edit(groupOf(enemy, city.setup.enemies[index]?.count));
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
      more: html`<div class="fields pair">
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
    city.showTab("battle");
    city.focusNext = "[data-field=tab] button";
  };
  const reset = (): void => city.editSetup((setup) => Object.assign(setup, cityExample()));
  return html`<p class="hint">${t.setupHint}</p>
    <div class="columns">${playersCard(city)}${enemiesCard(city)}</div>
    ${techniquesCard(city)}
    <div class="row">
      ${button(host, {
        label: t.toBattle,
        icon: "blade",
        kind: "primary",
        name: "to-battle",
        press: toBattle,
      })}
      ${button(host, { label: t.backToExample, name: "example", press: reset })}
    </div>`;
}
