// Words that Hoje, Chances and the reminders share.
import type { Texts } from "../../../../kit/language.ts";

const pt = {
  newer: "Este diário vem de um Bingo Book mais novo. Recarregue a página e tente de novo.",
  damagedFile: "Este arquivo de diário está cortado ou danificado.",
  reminder: (hour: string): string => `Tentativa de Nukenin às ${hour} do servidor`,
  reminderChance: (chance: string): string => `Chance de S: ${chance}, pelo seu diário.`,
  configured: "Um ajuste do diário mudou.",
  zone: "Fuso horário do servidor",
  zoneWhy: "A wiki não diz em que fuso está o relógio do servidor. Supomos o horário de Brasília.",
  firstHour: "Jogo das",
  endHour: "Até as",
  killMinutes: "Minutos até ser derrotado",
  killHint: "Acima de 60, o Nukenin vivo bloqueia tentativas.",
  killWhy:
    "A wiki diz que nenhum Nukenin aparece enquanto outro vive, mas quanto ele vive depende dos jogadores. Começamos supondo que cada um cai antes da tentativa seguinte. Supomos também que ele nunca some sozinho e que uma tentativa bloqueada não mexe no pity.",
};

const en: typeof pt = {
  newer: "This diary comes from a newer Bingo Book. Reload the page and try again.",
  damagedFile: "This diary file is cut or damaged.",
  reminder: (hour) => `Nukenin attempt at ${hour} server time`,
  reminderChance: (chance) => `Chance of an S: ${chance}, by your diary.`,
  configured: "A setting of the diary changed.",
  zone: "The server's time zone",
  zoneWhy: "The wiki does not say which time zone the server's clock is in. We assume Brasília time.",
  firstHour: "I play from",
  endHour: "Until",
  killMinutes: "Minutes until defeated",
  killHint: "Over 60, the living Nukenin blocks attempts.",
  killWhy:
    "The wiki says that no Nukenin spawns while another lives, but how long one lives is up to the players. We start by assuming that each falls before the next attempt. We also assume that none leaves by itself, and that a blocked attempt leaves pity alone.",
};

export const DIARY_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
