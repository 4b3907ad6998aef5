import type { Texts } from "../../../../../kit/language.ts";

const pt = {
  quantity: "O que você quer ajustar",
  quantities: { S: "Rank S", certificates: "Certificados", zeny: "Zeny" },
  units: { S: "Rank S", certificates: "certificados", zeny: "zeny" },
  bound: "Limite",
  bounds: { "at-least": "Pelo menos", "at-most": "No máximo" },
  period: "Período",
  periods: { 1: "por dia", 7: "por semana", 30: "por mês" },
  notARate: (typed: string) => `"${typed}" não é um número. Escreva 1 ou 0,5.`,
  outOfRange: "A meta vai de 0 a 1 trilhão.",
  met: (goal: string, now: string) => `A proposta já cumpre a meta de ${goal}: dá ${now}.`,
  reachable: (goal: string, now: string) =>
    `A proposta dá ${now}. Para ter ${goal}, basta uma destas mudanças:`,
  unreachable: (goal: string, now: string) =>
    `Nenhuma destas mudanças, sozinha, chega a ${goal}. A proposta dá ${now}.`,
  levers: {
    rewards: "As recompensas",
    "s-chance": "A chance do S",
    pity: "O pity",
    "s-chance-and-pity": "A chance do S e o pity",
    "all-chances": "Todas as chances",
  },
  gives: (figure: string, other: string) => `Dá ${figure} e ${other}.`,
  apply: "Aplicar",
  nearest: (figure: string) => `não basta; o mais perto que achamos é ${figure}.`,
  noHelp: "mudar não aproxima da meta.",
};

const en: typeof pt = {
  quantity: "What you want to adjust",
  quantities: { S: "Rank S", certificates: "Certificates", zeny: "Zeny" },
  units: { S: "Rank S", certificates: "certificates", zeny: "zeny" },
  bound: "Limit",
  bounds: { "at-least": "At least", "at-most": "At most" },
  period: "Period",
  periods: { 1: "a day", 7: "a week", 30: "a month" },
  notARate: (typed) => `"${typed}" is not a number. Write 1 or 0.5.`,
  outOfRange: "A goal runs from 0 to 1 trillion.",
  met: (goal, now) => `The proposal already meets the goal of ${goal}: it gives ${now}.`,
  reachable: (goal, now) => `The proposal gives ${now}. For ${goal}, any one of these changes will do:`,
  unreachable: (goal, now) => `None of these changes, by itself, reaches ${goal}. The proposal gives ${now}.`,
  levers: {
    rewards: "The rewards",
    "s-chance": "The chance of S",
    pity: "Pity",
    "s-chance-and-pity": "The chance of S and pity",
    "all-chances": "All the chances",
  },
  gives: (figure, other) => `Gives ${figure} and ${other}.`,
  apply: "Apply",
  nearest: (figure) => `not enough; the nearest found is ${figure}.`,
  noHelp: "no change comes nearer to the goal.",
};

export const GOAL_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
