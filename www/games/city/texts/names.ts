// What fighters, techniques and numbers are called in the reader's language.
import { formatNumber } from "../../../kit/format.ts";
import type { CityEnemy, CityFighter, CityTechnique } from "../engine.ts";
import { nameKey } from "../ledger.ts";
import type { City } from "../session.ts";

export const num = (city: City, value: number): string => formatNumber(city.host.lang, value, 1);

export const playerName = (city: City, index: number): string => city.setup.players[index]?.name ?? "";

export const listed = (city: City, names: string[]): string =>
  new Intl.ListFormat(city.host.lang).format(names);

export const spareName = (taken: string[]): string =>
  ["Ana", "Beto", "Caio", "Duda"].find((name) => !taken.map(nameKey).includes(nameKey(name))) ?? "";

export const enemyLabel = ({ t }: City, { name, boss }: CityEnemy): string =>
  boss ? `${name} (${t.boss})` : name;

/** Groups of one name get a letter each. */
export function groupName(city: City, index: number): string {
  const kinds = city.setup.enemies.map(({ name, enemy }) => name ?? enemy);
  const kind = kinds[index] ?? "";
  const alike = kinds.flatMap((other, place) => (other === kind ? [place] : []));
  return alike.length > 1 ? `${kind} ${String.fromCharCode(65 + alike.indexOf(index))}` : kind;
}

export const fighterName = (city: City, { side, index }: CityFighter): string =>
  (side === "players" ? playerName : groupName)(city, index);

export const techniqueName = ({ t }: City, { name }: CityTechnique): string =>
  (Object.hasOwn(t.stockNames, name) && t.stockNames[name]) || name;

export function techniqueSource(city: City, technique: CityTechnique): "published" | "assumed" | "changed" {
  const keys = ["name", "attack", "ki", "reach"] as const;
  const stock = city.stock.find((each) => keys.every((key) => each.technique[key] === technique[key]));
  if (!stock) return "changed";
  return stock.published ? "published" : "assumed";
}
