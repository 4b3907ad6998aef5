import type { Texts } from "../../../../../kit/language.ts";

/** The label under its group's title, and the one that stands alone. */
const labels = (short: string, full: string): [string, string] => [short, full];

const pt = {
  comparison: "Comparação",
  figure: "Medida",
  columns: ["Publicado", "Proposto", "Diferença"],
  tiles: { S: "Rank S/dia", certificatesADay: "Certificados/dia", zenyADay: "Zeny/dia" },
  same: "sem mudança",
  equal: "igual",
  spawns: "Invocações por dia",
  rankADay: (rank: string) => `Rank ${rank} por dia`,
  wait: "Espera por um Rank S",
  waits: {
    daysBetweenS: labels("Dias, em média", "Dias entre dois Rank S, em média"),
    medianAttempts: labels("Tentativas, em metade das vezes", "Tentativas até o Rank S, em metade das vezes"),
    unluckyAttempts: labels("Tentativas, em 9 de 10 vezes", "Tentativas até o Rank S, em 9 de 10 vezes"),
    pityShare: labels("Os que vêm pelo pity", "Rank S que vêm pelo pity"),
  },
  points: (points: string) => `${points} p.p.`,
  economy: "Entra na economia",
  paid: {
    certificatesADay: "Certificados por dia",
    certificatesAMonth: "Certificados por mês",
    zenyADay: "Zeny por dia",
    zenyAMonth: "Zeny por mês",
  },
  killMinutes: "Minutos até a morte",
  sharesReadings: "O servidor já funciona com estas suposições: usá-las também no Publicado",
  assumes: (minutes: number) =>
    `Médias exatas do servidor inteiro, com mês de 30 dias, supondo que todo Nukenin paga e morre ${
      minutes === 0 ? "antes da tentativa seguinte" : `em ${minutes} min`
    }.`,
  drawnBy: (draw: string) => `Sorteio suposto: ${draw}.`,
  proposal: "O que muda",
  notes: "Copiar notas da atualização",
  file: "Arquivo de regras",
  noChanges: "Nada mudou ainda. Altere um valor ou escolha uma meta.",
  formats: { text: "Texto", wiki: "Wiki", bbcode: "BBCode" },
  export: "Exportar",
  notesTitle: "Caçada Nukenin: mudanças nas regras",
  notesColumns: ["Antes", "Depois", "Diferença"],
  effect: "Efeito esperado",
};

const en: typeof pt = {
  comparison: "Comparison",
  figure: "Figure",
  columns: ["Published", "Proposed", "Difference"],
  tiles: { S: "Rank S/day", certificatesADay: "Certificates/day", zenyADay: "Zeny/day" },
  same: "no change",
  equal: "same",
  spawns: "Spawns a day",
  rankADay: (rank) => `Rank ${rank} a day`,
  wait: "The wait for a Rank S",
  waits: {
    daysBetweenS: labels("Days, on average", "Days between two Rank S, on average"),
    medianAttempts: labels("Attempts, half the time", "Attempts until a Rank S, half the time"),
    unluckyAttempts: labels("Attempts, 9 times in 10", "Attempts until a Rank S, 9 times in 10"),
    pityShare: labels("Those that come by pity", "Rank S that come by pity"),
  },
  points: (points) => `${points} pts`,
  economy: "Enters the economy",
  paid: {
    certificatesADay: "Certificates a day",
    certificatesAMonth: "Certificates a month",
    zenyADay: "Zeny a day",
    zenyAMonth: "Zeny a month",
  },
  killMinutes: "Minutes to a kill",
  sharesReadings: "The server already works on these assumptions: use them for Published too",
  assumes: (minutes) =>
    `Exact averages for the whole server, with a month of 30 days, assuming that every Nukenin pays and dies ${
      minutes === 0 ? "before the next attempt" : `in ${minutes} min`
    }.`,
  drawnBy: (draw) => `Assumed draw: ${draw}.`,
  proposal: "What changes",
  notes: "Copy patch notes",
  file: "Rules file",
  noChanges: "Nothing has changed yet. Edit a value, or choose a goal.",
  formats: { text: "Text", wiki: "Wiki", bbcode: "BBCode" },
  export: "Export",
  notesTitle: "Nukenin hunt: changes to the rules",
  notesColumns: ["Before", "After", "Difference"],
  effect: "Expected effect",
};

export const RESULT_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
