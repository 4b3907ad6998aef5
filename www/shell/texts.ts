import type { Texts } from "../kit/language.ts";
import type { Refusal } from "../kit/refusal.ts";
import { refusalFrom } from "../kit/refusal.ts";

const pt = {
  navigation: "Seções",
  share: "Compartilhar",
  embed: "Incorporar",
  theme: (dark: boolean): string => (dark ? "Tema claro" : "Tema escuro"),
  otherLanguage: "English",
  close: "Fechar",
  undo: "Desfazer",
  openFull: "Abrir no Bingo Book",
  unofficial: "Ferramenta de fã, não oficial, sem ligação com nenhum servidor de jogo.",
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
  scenarios: "Meus cenários",
  names: {
    own: "Meu cenário",
    previous: "Trabalho anterior",
    link: "Cenário de um link",
    new: "Novo cenário",
    branch: "outra aba",
  },
  visiting: {
    link: "Cenário de um link.",
    options: "Cenário de um link.",
    file: "Cenário de um arquivo.",
    new: "Cenário novo.",
  },
  untilChanged: "Se você mexer, fica em Meus cenários.",
  storedAs: (name: string) => `Guardado como “${name}”.`,
  notYetStoredAs: (name: string) => `“${name}” ainda não foi guardado.`,
  backToOwn: "Voltar ao meu",
  followed: "Atualizado com o que você fez em outra aba.",
  branched: (name: string) =>
    `Outra aba também mudou este cenário. Os dois ficam em Meus cenários; este agora é “${name}”.`,
  notStored: "O navegador não está guardando seu trabalho.",
  resolve: "Resolver",
  storedUnreadable: "Seu cenário guardado não abriu. Ele continua em Meus cenários.",
  dataUnreadable: "Parte dos seus dados guardados não abriu, e foi deixada como está.",
  newerData: "Ela vem de um Bingo Book mais novo. Recarregue a página para atualizar.",
  discard: "Descartar essa parte",
  drop: "Solte aqui um cenário, um arquivo exportado, mapas ou um registro do chat",
};

const en: typeof pt = {
  navigation: "Sections",
  share: "Share",
  embed: "Embed",
  theme: (dark) => (dark ? "Light theme" : "Dark theme"),
  otherLanguage: "Português",
  close: "Close",
  undo: "Undo",
  openFull: "Open in Bingo Book",
  unofficial: "An unofficial fan tool, not connected to any game server.",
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
  scenarios: "My scenarios",
  names: {
    own: "My scenario",
    previous: "Previous work",
    link: "Scenario from a link",
    new: "New scenario",
    branch: "other tab",
  },
  visiting: {
    link: "A link's scenario.",
    options: "A link's scenario.",
    file: "A file's scenario.",
    new: "A new scenario.",
  },
  untilChanged: "Change it, and it joins My scenarios.",
  storedAs: (name) => `Stored as “${name}”.`,
  notYetStoredAs: (name) => `“${name}” is not stored yet.`,
  backToOwn: "Back to mine",
  followed: "Updated with what you did in another tab.",
  branched: (name) =>
    `Another tab changed this scenario too. Both are in My scenarios; this one is now “${name}”.`,
  notStored: "The browser is not storing your work.",
  resolve: "Fix",
  storedUnreadable: "Your stored scenario did not open. It is still in My scenarios.",
  dataUnreadable: "Part of your stored data did not open, and was left as it is.",
  newerData: "It comes from a newer Bingo Book. Reload the page to update.",
  discard: "Discard that part",
  drop: "Drop a scenario, an exported file, maps or a chat log here",
};

export const TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const refusal = (say: (text: typeof pt) => string): Refusal => refusalFrom(TEXTS, say);
