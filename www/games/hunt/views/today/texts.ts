import type { Cause } from "#engine/hunt/bingo_book.js";
import type { Texts } from "../../../../kit/language.ts";

/** What does not fit, and its likely causes. */
type Causes = Record<Cause, [what: string, why: string]>;

const notes = (count: number): string => (count === 1 ? "1 anotação" : `${count} anotações`);

const pt = {
  title: "Hoje no servidor",
  notLive: "O seu diário do servidor real. Não é ao vivo: só sabe o que você anota.",
  notLiveInArticle: "Médias de longo prazo. Não é ao vivo: esta página não está ligada ao servidor.",
  keepADiary: "Anote o que você vê no Bingo Book para saber quando o S está perto.",
  attemptTimes: (times: string): string => `Tentativas, na hora do servidor: ${times}.`,

  nextAttempt: "Próxima tentativa em",
  onServer: (moment: string): string => `${moment} no servidor`,
  onYourClock: (hour: string): string => `${hour} no seu relógio`,
  inThisOne: "S nesta tentativa",
  inMyHours: "S nas minhas horas",
  noAttemptInHours: "sem tentativas",
  counter: "Contador do pity",
  likelyCounter: "Contador provável",

  whatCame: (moment: string): string => `${moment}: o que apareceu?`,
  choices: { miss: "Nada", blocked: "Ainda vivo" },
  choicesHint:
    "“Nada”: nenhum vivo, e nenhum apareceu. “Ainda vivo”: o anterior bloqueou a tentativa. Se você não viu, deixe em branco.",
  announcement: "Anúncio ou chat",
  pasteHere: "Ou cole aqui o anúncio ou o chat",
  emptyDiary: "Com o diário vazio, estas chances são as médias de longo prazo. Cada anotação as afina.",
  recordHint: "Se estava olhando e não veio ninguém, toque em Nada. Se não viu, deixe em branco.",
  searchPlan: "Plano de busca",
  noAnnouncement: "Não há anúncio aqui. Cole uma linha como “Um Nukenin foi invocado no mapa pay_gld!”.",
  oneKindAtATime: "Abra diários ou logs do chat, um tipo de cada vez.",
  alreadyKnown: "Isto já estava anotado.",
  written: (moment: string): string => `Anotado: ${moment}.`,
  replaced: (moment: string): string => `Anotação trocada: ${moment}.`,
  removed: (moment: string): string => `Anotação apagada: ${moment}.`,
  added: (count: number): string => `${notes(count)} a mais no diário.`,

  kinds: { spawn: "Apareceu", miss: "Nada", blocked: "Bloqueada", defeat: "Derrotado", count: "Contador" },
  or: "ou",
  unknownRank: "Apareceu, rank incerto",
  unknownMap: "Não sei o mapa",
  offSchedule: "fora de hora",
  counterAt: (pity: number): string => `Contador em ${pity}`,
  unseen: "não vista",
  byThen: (chance: string): string => `S até aqui: ${chance}`,
  days: { previous: "Dia anterior", next: "Dia seguinte" },
  conflictsElsewhere: (count: number): string =>
    count === 1 ? "1 conflito em outro dia" : `${count} conflitos em outros dias`,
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

  others: "Outra anotação",
  whatToAdd: "O que você soube",
  otherKinds: { count: "Contador", defeat: "Derrota", spawn: "GM invocou" },
  serverTime: "Hora do servidor",
  write: "Anotar",
  remove: "Apagar",
  needsTime: "Informe a hora.",
  timeAhead: "Essa hora ainda não chegou no servidor.",
  needsValue: "Escolha o valor no lugar do “?”.",

  previewTitle: "Onde cada linha vai entrar",
  logEnds: "Dia da última linha",
  logClock: "As horas do log são",
  logClocks: ["Do servidor", "Minhas"] as [string, string],
  unstamped: "Linhas sem hora entram nas últimas tentativas, em ordem. Mude uma, e as de cima acompanham.",
  infer: {
    blocked: "Entre a invocação e a derrota, era o mesmo Nukenin",
    miss: "Eu estava online: hora sem anúncio foi “Nada”",
  },
  lineTime: (order: number): string => `Hora do anúncio ${order}`,
  inferred: "deduzido",
  known: "já anotado",
  onlyLast: (count: number): string => `Só as últimas ${count} aparecem aqui; todas entram.`,
  add: (count: number): string => `Incluir ${notes(count)}`,
  nothingToAdd: "Nada novo",
  notNow: "Agora não",

  mergeTitle: "Juntar este diário ao seu?",
  nothingNew: "Não há nada novo: o seu diário já tem tudo isto.",
  mergeSummary: (count: number, first: string, last: string): string =>
    `Ele traz ${notes(count)} que você não tem (${first === last ? first : `${first} até ${last}`}).`,
  mergeConflicts: (count: number): string =>
    count === 1 ? "Vai aparecer 1 conflito:" : `Vão aparecer ${count} conflitos:`,
  mergeKeeps: "Nada seu é trocado. Onde os dois discordam, ficam as duas anotações, marcadas.",
  merge: "Juntar",

  sharing: "Juntar com a guilda",
  sharingIntro:
    "O diário fica só neste navegador. Quem abre o seu link ou arquivo junta as suas anotações às dele.",
  weekLink: "Link da semana",
  linkHolds: (count: number, day: string): string =>
    `Este link leva ${notes(count)}, de ${day} até agora. Quem o abrir escolhe se junta ao próprio diário. Para levar tudo, salve o arquivo.`,
  copyLink: "Copiar link",
  openFile: "Abrir diário ou log",
  saveFile: "Salvar arquivo",
  saveCsv: "Planilha CSV",
  fileName: "diario-nukenin",
  csvHead: ["Dia", "Hora do servidor", "O quê", "Rank", "Mapa", "Contador", "Conflito"],
  clear: "Apagar o diário",
  cleared: "Diário apagado.",

  reminders: (isOn: boolean): string => (isOn ? "Lembretes: ligados" : "Lembretes"),
  minutesBefore: "Avisar antes",
  level: "Com chance de S",
  levelName: (level: number): string => (level === 0 ? "Qualquer" : `${level}% ou mais`),
  remindMe: "Som e notificação",
  tryIt: "Testar",
  needsPage:
    "Antes das tentativas nas suas horas. Os dois precisam desta página aberta; num celular, também da tela acesa. Depois de recarregar, toque na página uma vez para liberar o som.",
  noNotifications: "O navegador não liberou as notificações. Ficam o som e o aviso na página.",
  calendar: "Baixar agenda (.ics)",
  calendarHint:
    "A agenda avisa com a página fechada, em toda tentativa das suas horas. Ela não conhece a chance de S.",

  settings: "Minhas horas e ajustes",
  serverHours: "Na hora do servidor:",
  rulesHint: "O diário tem regras próprias: as que você testa na simulação não mexem nele.",
  useRules: { published: "Voltar às regras publicadas", scenario: "Usar as regras do cenário aberto" },
  rulesTaken: "As regras do diário mudaram.",
};

export type TodayTexts = typeof pt;

const sightings = (count: number): string => (count === 1 ? "1 sighting" : `${count} sightings`);

const en: TodayTexts = {
  title: "Today on the server",
  notLive: "Your diary of the real server. It is not live: it knows only what you write down.",
  notLiveInArticle: "Long-run averages. This is not live: the page is not connected to the server.",
  keepADiary: "Write down what you see in Bingo Book to know when the S is near.",
  attemptTimes: (times) => `Attempts, in server time: ${times}.`,

  nextAttempt: "Next attempt in",
  onServer: (moment) => `${moment} on the server`,
  onYourClock: (hour) => `${hour} on your clock`,
  inThisOne: "S in this attempt",
  inMyHours: "S in my hours",
  noAttemptInHours: "no attempts",
  counter: "Pity counter",
  likelyCounter: "Likely counter",

  whatCame: (moment) => `${moment}: what spawned?`,
  choices: { miss: "None", blocked: "Still alive" },
  choicesHint:
    "“None”: none was alive, and none spawned. “Still alive”: the last one blocked the attempt. If you did not see it, leave it blank.",
  announcement: "Announcement or chat",
  pasteHere: "Or paste the announcement or chat",
  emptyDiary: "With an empty diary these chances are the long-run averages. Each sighting sharpens them.",
  recordHint: "If you were watching and nobody came, tap None. If you did not see it, leave it blank.",
  searchPlan: "Search plan",
  noAnnouncement:
    "There is no announcement here. Paste a line such as “Um Nukenin foi invocado no mapa pay_gld!”.",
  oneKindAtATime: "Open diaries or chat logs, one kind at a time.",
  alreadyKnown: "This was already written down.",
  written: (moment) => `Written down: ${moment}.`,
  replaced: (moment) => `Sighting replaced: ${moment}.`,
  removed: (moment) => `Sighting deleted: ${moment}.`,
  added: (count) => `${sightings(count)} added to the diary.`,

  kinds: { spawn: "Spawned", miss: "Nothing", blocked: "Blocked", defeat: "Defeated", count: "Counter" },
  or: "or",
  unknownRank: "Spawned, rank unknown",
  unknownMap: "Map unknown",
  offSchedule: "off schedule",
  counterAt: (pity) => `Counter at ${pity}`,
  unseen: "not seen",
  byThen: (chance) => `S by then: ${chance}`,
  days: { previous: "Previous day", next: "Next day" },
  conflictsElsewhere: (count) =>
    count === 1 ? "1 conflict on another day" : `${count} conflicts on other days`,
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

  others: "Another sighting",
  whatToAdd: "What you learnt",
  otherKinds: { count: "The counter", defeat: "A defeat", spawn: "A GM's spawn" },
  serverTime: "Server time",
  write: "Write it down",
  remove: "Delete",
  needsTime: "Give the time.",
  timeAhead: "That time has not come yet on the server.",
  needsValue: "Choose the value in place of the “?”.",

  previewTitle: "Where each line will land",
  logEnds: "Day of the last line",
  logClock: "The log's times are",
  logClocks: ["The server's", "Mine"],
  unstamped: "Lines with no time take the latest attempts, in order. Change one, and those above it follow.",
  infer: {
    blocked: "From a spawn to its defeat it was the same Nukenin",
    miss: "I was online: an hour with no announcement was “Nothing”",
  },
  lineTime: (order) => `Time of announcement ${order}`,
  inferred: "inferred",
  known: "already there",
  onlyLast: (count) => `Only the last ${count} are listed; all will be added.`,
  add: (count) => `Add ${sightings(count)}`,
  nothingToAdd: "Nothing new",
  notNow: "Not now",

  mergeTitle: "Merge this diary into yours?",
  nothingNew: "There is nothing new: your diary already has all of this.",
  mergeSummary: (count, first, last) =>
    `It brings ${sightings(count)} that you do not have (${first === last ? first : `${first} to ${last}`}).`,
  mergeConflicts: (count) => (count === 1 ? "1 conflict will show:" : `${count} conflicts will show:`),
  mergeKeeps: "Nothing of yours is replaced. Where the two disagree, both sightings stay, marked.",
  merge: "Merge",

  sharing: "Merge with the guild",
  sharingIntro:
    "The diary stays in this browser. Whoever opens your link or file merges your sightings with theirs.",
  weekLink: "This week's link",
  linkHolds: (count, day) =>
    `This link carries ${sightings(count)}, from ${day} until now. Whoever opens it chooses whether to merge it. To pass on everything, save the file.`,
  copyLink: "Copy link",
  openFile: "Open diary or log",
  saveFile: "Save file",
  saveCsv: "CSV table",
  fileName: "nukenin-diary",
  csvHead: ["Day", "Server time", "What", "Rank", "Map", "Counter", "Conflict"],
  clear: "Delete the diary",
  cleared: "Diary deleted.",

  reminders: (isOn) => (isOn ? "Reminders: on" : "Reminders"),
  minutesBefore: "Remind me before",
  level: "With a chance of S",
  levelName: (level) => (level === 0 ? "Any" : `${level}% or more`),
  remindMe: "Sound and notification",
  tryIt: "Try it",
  needsPage:
    "Before the attempts in your hours. Both need this page open; on a phone, the screen on too. After a reload, tap the page once to allow the sound.",
  noNotifications: "The browser has not allowed notifications. The sound and the notice on the page remain.",
  calendar: "Download calendar (.ics)",
  calendarHint:
    "The calendar reminds you while the page is closed, at every attempt in your hours. It does not know the chance of an S.",

  settings: "My hours and settings",
  serverHours: "In server time:",
  rulesHint: "The diary has rules of its own: those that you try in the simulation leave it alone.",
  useRules: { published: "Back to the published rules", scenario: "Use the open scenario's rules" },
  rulesTaken: "The diary's rules have changed.",
};

export const TODAY_TEXTS: Texts<TodayTexts> = { "pt-BR": pt, en };
