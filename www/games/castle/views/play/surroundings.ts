// The map in words.
import type { CastleCell, CastleView } from "#engine/castle/bingo_book.js";
import type { Lang } from "../../../../kit/language.ts";
import { NAMES } from "../../texts/names.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";

export interface Landmark {
  name: string;
  at: CastleCell;
}

export function landmarks(lang: Lang, view: CastleView): Landmark[] {
  const [names, { things }] = [NAMES[lang], PLAY_TEXTS[lang]];
  const gates = view.rows.flatMap((row, y) => [...row.matchAll(/\+/g)].map(({ index }) => ({ x: index, y })));
  return [
    ...view.enemies.map(({ kind, at, hp }) => ({ name: `${names.kinds[kind]} (${hp} ${names.hp})`, at })),
    ...view.shrines.map(({ relic, at, sealed }) => ({
      name: names.relics[relic] + (sealed ? ` (${things.sealed})` : ""),
      at,
    })),
    ...gates.map((at) => ({ name: things.gate, at })),
    ...view.loot.map(({ item, at }) => ({ name: names.abilities[item], at })),
    ...view.traps.map(({ owner, at }) => ({ name: owner === 0 ? things.ownTrap : things.trap, at })),
  ];
}

const pointOf = (lang: Lang, east: number, north: number): string =>
  PLAY_TEXTS[lang].compass[4 + Math.sign(east) - 3 * Math.sign(north)] ?? "";

/** "3 leste, 1 norte". */
export function bearing(lang: Lang, from: CastleCell, to: CastleCell): string {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const legs = [
    east && `${Math.abs(east)} ${pointOf(lang, east, 0)}`,
    north && `${Math.abs(north)} ${pointOf(lang, 0, north)}`,
  ];
  return legs.filter(Boolean).join(", ") || pointOf(lang, 0, 0);
}

export const directions = (lang: Lang, from: CastleCell, cells: CastleCell[]): string =>
  cells.map(({ x, y }) => pointOf(lang, x - from.x, y - from.y)).join(", ");
