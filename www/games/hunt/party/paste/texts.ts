import type { Texts } from "../../../../kit/language.ts";

const pt = {
  label: "Um membro por linha, na ordem do grupo",
  hint: "Nome e célula, como “Ana 153,150”, ou o nome e a linha do /where. Acrescente “offline” ou um mapa se precisar. A linha “Nukenin 150,150” diz onde ele morre. Só os nomes também servem.",
  cell: "Posição",
  use: "Usar este grupo",
  replace: (typed: string, meant: string): string => `Trocar ${typed} por ${meant}`,
  line: (number: number): string => `Membro ${number}`,
};

const en: typeof pt = {
  label: "One member a line, in the party's order",
  hint: "A name and a cell, as in “Ana 153,150”, or a name and its /where line. Add “offline” or a map if need be. The line “Nukenin 150,150” says where it dies. Names alone will do too.",
  cell: "Position",
  use: "Use this party",
  replace: (typed, meant) => `Change ${typed} to ${meant}`,
  line: (number) => `Member ${number}`,
};

export const PASTE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
