import type { Texts } from "../../kit/language.ts";

const pt = {
  unofficialTool: "Ferramenta de fã, não oficial.",
  notOfTheHunt: "Este cenário é de outro jogo; partes e números só mostram a Caçada Nukenin.",
};

const en: typeof pt = {
  unofficialTool: "An unofficial fan tool.",
  notOfTheHunt: "This scenario is of another game; parts and figures show only the Nukenin hunt.",
};

export const GUEST_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
