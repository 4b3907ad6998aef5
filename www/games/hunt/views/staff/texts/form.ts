import type { Texts } from "../../../../../kit/language.ts";

const pt = {
  intro: "Para a equipe do servidor: veja o efeito de uma mudança antes de fazê-la.",
  proposal: "Regras propostas",
  section: "Parte da proposta",
  tabs: { numbers: "Valores", goal: "Meta", maps: "Mapas", other: "Mais" },
  chance: "Chance",
  mobIds: "ID dos monstros e GM",
  was: (value: string) => `era ${value}`,
  certificates: "Certif.",
  needsALook: "há algo a conferir",
  perAttempt: (chances: string, miss: string) => `Em cada tentativa, sem o pity: ${chances}, nada ${miss}.`,
  stillInForce: (value?: string) => `Continua valendo ${value ?? "a lista anterior"}.`,
  heldBack: (names: string) =>
    `Recusado, e fora das contas: ${names}. Corrija ou descarte para copiar e exportar.`,
  dropRefused: "Descartar",
  leftRefused: (names: string) => `Ficou sem aplicar no Balanceamento, por ter sido recusado: ${names}.`,
  import: "Importar",
  imported: (file: string) => `Regras importadas de ${file}.`,
  notImported: (file: string) => `O arquivo ${file} não foi aceito, e nada mudou:`,
  undo: "Desfazer",
  dismiss: "Fechar",
};

const en: typeof pt = {
  intro: "For the server's staff: see what a change does before making it.",
  proposal: "Proposed rules",
  section: "Part of the proposal",
  tabs: { numbers: "Numbers", goal: "Goal", maps: "Maps", other: "More" },
  chance: "Chance",
  mobIds: "Monster ids and GM",
  was: (value) => `was ${value}`,
  certificates: "Certs",
  needsALook: "something needs a look",
  perAttempt: (chances, miss) => `In one attempt, without pity: ${chances}, nothing ${miss}.`,
  stillInForce: (value) => `${value ?? "The previous list"} is still in force.`,
  heldBack: (names) => `Refused, and left out of the figures: ${names}. Mend or drop it to copy and export.`,
  dropRefused: "Drop it",
  leftRefused: (names) => `Left unapplied in Rebalancing, as it was refused: ${names}.`,
  import: "Import",
  imported: (file) => `Rules imported from ${file}.`,
  notImported: (file) => `The file ${file} was refused, and nothing changed:`,
  undo: "Undo",
  dismiss: "Close",
};

export const FORM_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
