import type { Texts } from "../../../../kit/language.ts";

const pt = {
  mapLabel: (map: string, rank: string, x: number, y: number): string =>
    `Mapa ${map}, com o Nukenin Rank ${rank} em ${x}, ${y}. As setas movem o marcador em foco; + e − mudam o zoom. A tabela traz os mesmos dados.`,
  deathCell: "Onde o Nukenin morre",
  blocked: "bloqueada",
  rangeOf: (cells: string): string => `alcance: ${cells}`,
  changed: "(alterado)",
  paidGroup: (count: number): string => `${count} no alcance`,
  unpaidGroup: (count: number): string => `${count} fora`,
  appeared: "apareceu aqui",
};

const en: typeof pt = {
  mapLabel: (map, rank, x, y) =>
    `Map ${map}, with the Rank ${rank} Nukenin at ${x}, ${y}. Arrows move the focused marker; + and − zoom. The table holds the same data.`,
  deathCell: "Where the Nukenin dies",
  blocked: "blocked",
  rangeOf: (cells) => `range: ${cells}`,
  changed: "(changed)",
  paidGroup: (count) => `${count} in range`,
  unpaidGroup: (count) => `${count} outside`,
  appeared: "appeared here",
};

export const BOARD_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
