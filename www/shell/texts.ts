import type { Texts } from "../kit/language.ts";
import type { Refusal } from "../kit/refusal.ts";
import { refusalFrom } from "../kit/refusal-from.ts";

const pt = {
  views: {
    hunt: "Caçada",
    split: "Divisão",
    mural: "Mural",
    maps: "Mapas",
    odds: "Chances",
    city: "Batalhas da Cidade",
    castle: "Castelo das três relíquias",
  } as Record<string, string> & { castle: string },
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
  newRelease: "Há uma versão nova.",
  reload: "Recarregar",
  badOption: (name: string, got: string, choices: string) =>
    `A opção ${name} não aceita "${got}". Use: ${choices}.`,
  brokenLink: "O link está cortado ou corrompido. Peça para enviarem de novo, inteiro.",
  tooBigForLink: "O cenário é grande demais para um link. Use um arquivo.",
  newerScenario: (version: number) =>
    `Este cenário (versão ${version}) vem de um Bingo Book mais novo. Recarregue a página para atualizar.`,
  notJson: "O arquivo está cortado ou não é JSON.",
  notScenario: "O arquivo não é um cenário do Bingo Book. Um arquivo de regras se abre em Regras.",
  notStored: "O navegador não deixa guardar seu trabalho. Para não perdê-lo, use Compartilhar.",
  storedUnreadable: "Seu trabalho guardado não abriu; uma cópia foi mantida.",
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
  newRelease: "A new version is ready.",
  reload: "Reload",
  badOption: (name, got, choices) => `The option ${name} does not take "${got}". Use: ${choices}.`,
  brokenLink: "The link is cut or corrupt. Ask for the whole link again.",
  tooBigForLink: "The scenario is too big for a link. Use a file.",
  newerScenario: (version) =>
    `This scenario (version ${version}) comes from a newer Bingo Book. Reload the page to update.`,
  notJson: "The file is cut short, or is not JSON.",
  notScenario: "The file is not a Bingo Book scenario. A rules file opens under Rules.",
  notStored: "The browser will not store your work. Use Share to keep it.",
  storedUnreadable: "Your stored work did not open; a copy is kept.",
};

export const TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const refusal = (say: (text: typeof pt) => string): Refusal => refusalFrom(TEXTS, say);
