// The result and the log as text to post.

import type { Table } from "../../kit/markup.ts";
import { escapeBBCode, escapeChat, toBBCodeTable } from "../../kit/markup.ts";
import type { Summary } from "../../shell/contract.ts";
import { type CityReward, cityResult } from "./engine.ts";
import type { Gain } from "./ledger.ts";
import { newsStart } from "./notes.ts";
import type { City } from "./session.ts";
import { asLine, type Round, roundsOf, tell } from "./texts/events.ts";
import { groupName, listed, num, playerName } from "./texts/names.ts";

export type PostFormat = "text" | "bbcode";

export function headline(city: City): string {
  const { t, status } = city;
  return t.inRound(status.outcome ? t.outcomes[status.outcome] : t.ongoing, num(city, status.round));
}

export function standings(city: City): Table {
  const { t, status } = city;
  return {
    head: [t.player, "EXP", "SP", t.stats.hp, t.stats.ki],
    rows: status.players.map(({ earned, hp, ki }, index) => [
      playerName(city, index),
      earned.exp,
      earned.sp,
      hp,
      ki,
    ]),
  };
}

export function tallies(city: City): string[] {
  return city.setup.enemies.map(({ count, expEach }, index) => {
    const fallen = city.status.enemies[index]?.fallen ?? 0;
    return city.t.defeated(num(city, fallen), num(city, count), groupName(city, index), num(city, expEach));
  });
}

export const rewardText = (city: City, { exp, sp }: CityReward): string =>
  `${num(city, exp)} EXP, ${num(city, sp)} SP`;

/** As the forum posts a result: "Ana vs 150 Saibaman: 150 EXP, 750 SP". */
export const resultLine = (city: City, gain: Gain): string =>
  `${gain.name} vs ${gain.fought}: ${rewardText(city, gain)}`;

/** What each player takes from the battle. Nobody does before an enemy has fallen. */
export function battleGains(city: City): Gain[] {
  const fallen = city.status.enemies.flatMap(({ fallen }, index) =>
    fallen > 0 ? [`${num(city, fallen)} ${groupName(city, index)}`] : [],
  );
  if (fallen.length === 0) return [];
  return city.setup.players.map(({ name, ...stats }, index) => {
    const { exp = 0, sp = 0 } = city.status.players[index]?.earned ?? {};
    return { name, fought: listed(city, fallen), exp, sp, stats };
  });
}

export function quickGains(city: City): Gain[] {
  const { count, enemy, shares } = cityResult(city.quick);
  return shares.map(({ player, reward }) => ({
    name: player,
    fought: `${num(city, count)} ${enemy}`,
    ...reward,
  }));
}

export const battleSummary = (city: City): Summary => ({
  title: city.t.title,
  lines: [headline(city), ...tallies(city), city.t.disclaimer],
  table: standings(city),
});

export const quickSummary = (city: City): Summary => ({
  title: city.t.title,
  lines: [...quickGains(city).map((gain) => resultLine(city, gain)), city.t.disclaimer],
});

export function tableLines(city: City, table: Table, format: PostFormat): string[] {
  if (format === "bbcode") return [toBBCodeTable(table, city.host.lang)];
  const figure = (value: string | number, column: number): string =>
    `${num(city, Number(value))} ${table.head[column + 1]}`;
  return table.rows.map(
    ([name, ...numbers]) => `${escapeChat(String(name))}: ${numbers.map(figure).join(", ")}`,
  );
}

/** The rounds that go in the post. Where undo has taken all of the last post, it is the last round left. */
export function roundsToPost(city: City): Round[] {
  if (city.postScope === "result") return [];
  const rounds = roundsOf(city, city.postScope === "news" ? newsStart(city.notes, city.log) : 0);
  return rounds.length > 0 ? rounds : roundsOf(city).slice(-1);
}

export function report(city: City, format: PostFormat): string {
  const isBBCode = format === "bbcode";
  const text = isBBCode ? escapeBBCode : escapeChat;
  const tagged = (tag: string, line: string): string => (isBBCode ? `[${tag}]${text(line)}[/${tag}]` : line);
  const results = city.status.outcome ? battleGains(city) : [];
  const blocks = [
    [tagged("b", city.t.title)],
    ...roundsToPost(city).map(({ title, events }) => [
      tagged("b", title),
      ...events.map((event) => text(asLine(tell(city, event)))),
    ]),
    [tagged("b", headline(city)), ...tallies(city).map(text), ...tableLines(city, standings(city), format)],
    results.map((gain) => text(resultLine(city, gain))),
    [tagged("i", city.t.disclaimer)],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
