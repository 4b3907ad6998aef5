import type { Texts } from "../kit/language.ts";

const pt = {
  views: {
    hunt: "Caçada",
    split: "Divisão",
    mural: "Mural",
    maps: "Mapas",
    odds: "Chances",
    city: "Batalhas da Cidade",
    castle: "Castelo das três relíquias",
  },
  navigation: "Seções",
  otherGames: ["Outros", " jogos"],
  share: "Compartilhar",
  embed: "Incorporar",
  theme: (dark: boolean): string => (dark ? "Tema claro" : "Tema escuro"),
  otherLanguage: "English",
  close: "Fechar",
  openFull: "Abrir no Bingo Book",
  unofficial:
    "Ferramenta de fã, não oficial. Tudo aqui é simulação: a página não está ligada a nenhum servidor de jogo.",
  unofficialShort: "Simulação de fã, não oficial.",
};

const en: typeof pt = {
  views: {
    hunt: "Hunt",
    split: "Split",
    mural: "Mural",
    maps: "Maps",
    odds: "Odds",
    city: "City battles",
    castle: "Castle of the three relics",
  },
  navigation: "Sections",
  otherGames: ["Other", " games"],
  share: "Share",
  embed: "Embed",
  theme: (dark) => (dark ? "Light theme" : "Dark theme"),
  otherLanguage: "Português",
  close: "Close",
  openFull: "Open in Bingo Book",
  unofficial:
    "An unofficial fan tool. Everything here is a simulation: the page is not connected to any game server.",
  unofficialShort: "An unofficial fan simulation.",
};

export const TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
