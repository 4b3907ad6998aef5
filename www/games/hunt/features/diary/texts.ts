// Words that Hoje, Chances and the previews share.

import type { Cause } from "#engine/hunt/bingo_book.js";
import type { Texts } from "../../../../kit/language.ts";

/** What does not fit, and its likely causes. */
type Causes = Record<Cause, [what: string, why: string]>;

export const notes = (count: number): string => (count === 1 ? "1 anotação" : `${count} anotações`);
export const entries = (count: number): string => (count === 1 ? "1 entry" : `${count} entries`);

const pt = {
  kinds: { spawn: "Apareceu", miss: "Nada", blocked: "Bloqueada", defeat: "Derrotado", count: "Contador" },
  or: "ou",
  unknownRank: "Apareceu, rank incerto",
  offSchedule: "fora de hora",
  counterAt: (pity: number): string => `Contador em ${pity}`,
  causes: {
    disagreement: [
      "As anotações discordam.",
      "Alguém errou o rank, o mapa ou a hora. A previsão aceita todas até você apagar a errada.",
    ],
    pity: [
      "Pelo contador, isto não podia sair.",
      "O servidor pode ter reiniciado, um S pode estar anotado com outro rank, ou o pity conta de outro jeito. A conta recomeça aqui.",
    ],
    "none-alive": [
      "Pelo diário, não havia Nukenin vivo.",
      "Um GM pode ter invocado um, ou há uma hora ou um “Nada” errado. A conta recomeça aqui.",
    ],
    "other-rank": [
      "O Nukenin vivo era de outro rank.",
      "Um rank ou um mapa pode estar errado, ou um GM invocou outro. A conta recomeça aqui.",
    ],
    "other-count": [
      "O contador não podia estar neste valor.",
      "O servidor pode ter reiniciado, ou há uma anotação errada antes. A conta segue deste valor.",
    ],
    "against-rules": [
      "As regras não permitem isto.",
      "O rank pode não ser deste mapa, ou o servidor usa outra leitura das chances. A conta recomeça aqui.",
    ],
    "off-schedule": [
      "Não há tentativa neste minuto.",
      "Foi anotado com outro horário nas regras. Fica fora da previsão.",
    ],
  } as Causes,
  wrongClock: (date: string): string =>
    `O relógio deste aparelho diz ${date}. Acerte a data e a hora dele para poder anotar.`,
  damagedEntry: (path: string): string => `Este diário está danificado em ${path}. Peça outra cópia.`,
  cleared: "O diário foi para a lixeira, em Meus cenários.",
  binned: (count: number): string => `Diário com ${notes(count)}`,
  imported: (added: number, keptOut: number): string =>
    `Diário: ${added ? `${notes(added)} a mais` : "nada novo"}${keptOut ? `; de fora, ${notes(keptOut)} que você apagou ou corrigiu` : ""}.`,
  letIn: "Trazer de volta",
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
  kinds: { spawn: "Spawned", miss: "Nothing", blocked: "Blocked", defeat: "Defeated", count: "Counter" },
  or: "or",
  unknownRank: "Spawned, rank unknown",
  offSchedule: "off schedule",
  counterAt: (pity) => `Counter at ${pity}`,
  causes: {
    disagreement: [
      "The sightings disagree.",
      "Somebody has the rank, the map or the time wrong. The forecast allows each until you delete the wrong one.",
    ],
    pity: [
      "The counter rules this out.",
      "The server may have restarted, an S may be written as another rank, or pity counts in another way. The count starts afresh here.",
    ],
    "none-alive": [
      "By the diary, no Nukenin was alive.",
      "A GM may have spawned one, or a time or a “None” is wrong. The count starts afresh here.",
    ],
    "other-rank": [
      "The living Nukenin had another rank.",
      "A rank or a map may be wrong, or a GM spawned another. The count starts afresh here.",
    ],
    "other-count": [
      "The counter cannot have had this value.",
      "The server may have restarted, or an earlier sighting is wrong. The count goes on from this value.",
    ],
    "against-rules": [
      "The rules do not allow this.",
      "The rank may not be this map's, or the server reads the chances in another way. The count starts afresh here.",
    ],
    "off-schedule": [
      "No attempt falls in this minute.",
      "It was written under another schedule. The forecast leaves it out.",
    ],
  },
  wrongClock: (date) => `This device's clock says ${date}. Set its date and time to write anything down.`,
  damagedEntry: (path) => `This diary is damaged at ${path}. Ask for another copy.`,
  cleared: "The diary went to the bin, in My scenarios.",
  binned: (count) => `Diary with ${entries(count)}`,
  imported: (added, keptOut) =>
    `Diary: ${added ? `${entries(added)} added` : "nothing new"}${keptOut ? `; left out, ${entries(keptOut)} that you deleted or corrected` : ""}.`,
  letIn: "Bring them back",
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
