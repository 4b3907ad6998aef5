// The result and the log as text to post.

import type { Table } from "../../kit/markup.ts";
import { escapeBBCode, toBBCodeTable } from "../../kit/markup.ts";
import type { Summary } from "../../shell/contract.ts";
import type { City } from "./session.ts";
import { asLine, roundsOf, tell } from "./texts/events.ts";
import { groupName, num, playerName } from "./texts/names.ts";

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

export const battleSummary = (city: City): Summary => ({
  title: city.t.title,
  lines: [headline(city), ...tallies(city), city.t.disclaimer],
  table: standings(city),
});

export function report(city: City, format: "text" | "bbcode"): string {
  const isBBCode = format === "bbcode";
  const text = isBBCode ? escapeBBCode : (line: string): string => line;
  const tagged = (tag: string, line: string): string => (isBBCode ? `[${tag}]${text(line)}[/${tag}]` : line);
  const played = roundsOf(city);
  const rounds = { all: played, round: played.slice(-1), result: [] }[city.postScope];
  const table = standings(city);
  const rowAsText = ([name, ...numbers]: (string | number)[]): string =>
    `${name}: ${numbers.map((value, column) => `${num(city, Number(value))} ${table.head[column + 1]}`).join(", ")}`;
  const blocks = [
    [tagged("b", city.t.title)],
    ...rounds.map(({ title, events }) => [
      tagged("b", title),
      ...events.map((event) => text(asLine(tell(city, event)))),
    ]),
    [
      tagged("b", headline(city)),
      ...tallies(city).map(text),
      ...(isBBCode ? [toBBCodeTable(table, city.host.lang)] : table.rows.map(rowAsText)),
    ],
    [tagged("i", city.t.disclaimer)],
  ];
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}
