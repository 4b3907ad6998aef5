import type { Texts } from "../../../../kit/language.ts";
import { entries, notes } from "../../features/diary/texts.ts";

const pt = {
  title: "Hoje no servidor",
  notLive: "O seu diário do servidor real. Não é ao vivo: só sabe o que você anota.",
  notLiveInArticle: "Médias de longo prazo. Não é ao vivo: esta página não está ligada ao servidor.",
  keepADiary: "Anote o que você vê no Bingo Book para saber quando o S está perto.",
  attemptTimes: (times: string): string => `Tentativas, na hora do servidor: ${times}.`,

  nextAttempt: "Próxima tentativa em",
  onServer: (moment: string): string => `${moment} no servidor`,
  onYourClock: (hour: string): string => `${hour} no seu relógio`,
  inTheNext: "S na próxima",
  inMyHours: "S nas minhas horas",
  noAttemptInHours: "sem tentativas",
  counter: "Contador do pity",
  likelyCounter: "Contador provável",

  whatCame: (moment: string): string => `${moment}: o que apareceu?`,
  choices: { miss: "Nada", blocked: "Ainda vivo" },
  choicesHint:
    "“Nada”: nenhum vivo, e nenhum apareceu. “Ainda vivo”: o anterior bloqueou a tentativa. Se você não viu, deixe em branco.",
  announcement: "Mapa, anúncio ou chat",
  typeOrPaste: "Digite o mapa ou cole o anúncio",
  suggestions: "Mapas parecidos",
  moreMaps: (count: number): string => `E mais ${count}: digite também o número.`,

  atLarge: "À solta",
  atLargeFor: (time: string): string => `À solta há ${time}`,
  mapUnknown: "Mapa desconhecido",
  search: "Buscar",
  died: "Morreu",
  diedAs: (rank: string): string => `Morreu: ${rank}`,
  defeatedAt: (moment: string): string => `Derrotado: ${moment}`,
  wonBy: "Por",
  wasItOurs: "De quem foi o abate",
  ours: "Foi nosso",
  theirs: "Foi de outros",
  oursMark: "nosso",
  marked: (moment: string): string => `Abate marcado: ${moment}.`,
  disputed: "Os diários que você juntou marcam este abate de jeitos diferentes. Confira e toque na resposta.",
  present: "Quem estava",
  whoWasThere: "Quem estava? Nomes com vírgulas",
  addNames: "Mais alguém? Digite o nome",
  needsNames: "Digite antes os nomes de quem estava.",
  absent: "não estava",
  unpaid: { "too-far": "nada, longe demais", "other-map": "nada, em outro mapa", offline: "nada, offline" },
  copyPayout: "Copiar partes",
  divide: "Dividir",
  takeCells: "Usar as posições de Divisão",
  allInRange: "Supondo todos no alcance, nesta ordem.",
  divideHint: "Se alguém ficou longe, toque em Dividir.",
  byCells: "Pelas posições dadas em Divisão.",

  totalsTitle: (ours: number, all: number): string =>
    all === 0 ? "Totais" : `Totais: ${ours} de ${all === 1 ? "1 abate" : `${all} abates`} hoje`,
  span: "Período",
  spans: { tonight: "Hoje", week: "Últimos 7 dias" },
  ourKills: "Nossos abates",
  rivalKills: "De outros",
  unknownWinner: "Sem nome",
  unnamedKills: (count: number): string =>
    `Abates nossos sem os nomes de quem estava: ${count}. Toque neles na lista do dia.`,
  member: "Membro",
  copyTotals: "Copiar para o chat",

  skipped: (count: number): string => `Ficou de fora, por ter data impossível ou dano: ${notes(count)}.`,
  mayBeCleared:
    "Este navegador não prometeu guardar o diário, e o Safari apaga os dados de um site após sete dias sem visita. Salve o arquivo de vez em quando.",
  understood: "Entendi",

  oneKindAtATime: "Abra diários ou logs do chat, um tipo de cada vez.",
  alreadyKnown: "Isto já estava anotado.",
  written: (moment: string): string => `Anotado: ${moment}.`,
  forced: (moment: string): string => `Anotado como outro Nukenin, fora de hora: ${moment}.`,
  replaced: (moment: string): string => `Anotação trocada: ${moment}.`,
  removed: (moment: string): string => `Anotação apagada: ${moment}.`,
  added: (count: number): string => `${notes(count)} a mais no diário.`,

  unknownMap: "Não sei o mapa",
  unseen: "não vista",
  unseenRun: (count: number): string => `${count} não vistas`,
  byThen: (chance: string): string => `S até aqui: ${chance}`,
  days: { previous: "Dia anterior", next: "Dia seguinte" },
  conflictsElsewhere: (count: number): string =>
    count === 1 ? "1 conflito em outro dia" : `${count} conflitos em outros dias`,

  others: "Outra anotação",
  whatToAdd: "O que você soube",
  otherKinds: { count: "Contador", defeat: "Derrota", spawn: "GM invocou" },
  serverTime: "Hora do servidor",
  write: "Anotar",
  remove: "Apagar",
  needsTime: "Informe a hora.",
  timeAhead: "Essa hora ainda não chegou no servidor.",
  needsValue: "Escolha o valor no lugar do “?”.",

  notNow: "Agora não",

  mergeTitle: "Juntar este diário ao seu?",
  nothingNew: "Não há nada novo para o seu diário.",
  mergeSummary: (count: number, first: string, last: string): string =>
    `Ele traz ${notes(count)} que você não tem (${first === last ? first : `${first} até ${last}`}).`,
  mergeConflicts: (count: number): string =>
    count === 1 ? "Vai aparecer 1 conflito:" : `Vão aparecer ${count} conflitos:`,
  mergeKeeps: "Nada seu é trocado. Onde os dois discordam, ficam as duas anotações, marcadas.",
  keptOut: (count: number): string => `Fica de fora o que você já apagou ou corrigiu: ${notes(count)}.`,
  merge: "Juntar",

  sharing: "Juntar com a guilda",
  sharingIntro:
    "O diário fica só neste navegador. Quem abre o seu link ou arquivo junta as suas anotações às dele.",
  weekLink: "Link da semana",
  linkHolds: (count: number, day: string): string =>
    `Este link leva ${notes(count)}, de ${day} até agora. Quem o abrir escolhe se junta ao próprio diário. Para levar tudo, salve o arquivo.`,
  linkLacksWins: "Não coube quem venceu nos dias mais antigos.",
  copyLink: "Copiar link",
  openFile: "Abrir diário ou log",
  saveFile: "Salvar arquivo",
  saveCsv: "Planilha CSV",
  fileName: "diario-nukenin",
  csvHead: ["Dia", "Hora do servidor", "O quê", "Rank", "Mapa", "Contador", "Conflito"],
  clear: "Apagar o diário",

  settings: "Minhas horas e ajustes",
  serverHours: "Na hora do servidor:",
  rulesHint: "O diário tem regras próprias: as que você testa na simulação não mexem nele.",
  useRules: { published: "Voltar às regras publicadas", scenario: "Usar as regras do cenário aberto" },
  rulesTaken: "As regras do diário mudaram.",
};

export type TodayTexts = typeof pt;

const en: TodayTexts = {
  title: "Today on the server",
  notLive: "Your diary of the real server. It is not live: it knows only what you write down.",
  notLiveInArticle: "Long-run averages. This is not live: the page is not connected to the server.",
  keepADiary: "Write down what you see in Bingo Book to know when the S is near.",
  attemptTimes: (times) => `Attempts, in server time: ${times}.`,

  nextAttempt: "Next attempt in",
  onServer: (moment) => `${moment} on the server`,
  onYourClock: (hour) => `${hour} on your clock`,
  inTheNext: "S in the next",
  inMyHours: "S in my hours",
  noAttemptInHours: "no attempts",
  counter: "Pity counter",
  likelyCounter: "Likely counter",

  whatCame: (moment) => `${moment}: what spawned?`,
  choices: { miss: "None", blocked: "Still alive" },
  choicesHint:
    "“None”: none was alive, and none spawned. “Still alive”: the last one blocked the attempt. If you did not see it, leave it blank.",
  announcement: "Map, announcement or chat",
  typeOrPaste: "Type the map or paste the line",
  suggestions: "Maps like it",
  moreMaps: (count) => `And ${count} more: type the number too.`,

  atLarge: "At large",
  atLargeFor: (time) => `At large for ${time}`,
  mapUnknown: "Unknown map",
  search: "Search",
  died: "It died",
  diedAs: (rank) => `Died: ${rank}`,
  defeatedAt: (moment) => `Defeated: ${moment}`,
  wonBy: "By",
  wasItOurs: "Whose kill it was",
  ours: "It was ours",
  theirs: "It was others'",
  oursMark: "ours",
  marked: (moment) => `Kill marked: ${moment}.`,
  disputed: "The diaries that you merged mark this kill in different ways. Check it, and tap the answer.",
  present: "Who was there",
  whoWasThere: "Who was there? Names, with commas",
  addNames: "Anybody else? Type the name",
  needsNames: "First type the names of those who were there.",
  absent: "not there",
  unpaid: {
    "too-far": "nothing, too far",
    "other-map": "nothing, on another map",
    offline: "nothing, offline",
  },
  copyPayout: "Copy shares",
  divide: "Split",
  takeCells: "Use the positions in Split",
  allInRange: "Assuming all in range, in this order.",
  divideHint: "If somebody was far off, tap Split.",
  byCells: "By the positions given in Split.",

  totalsTitle: (ours, all) =>
    all === 0 ? "Totals" : `Totals: ${ours} of ${all === 1 ? "1 kill" : `${all} kills`} today`,
  span: "Period",
  spans: { tonight: "Today", week: "Last 7 days" },
  ourKills: "Our kills",
  rivalKills: "Others'",
  unknownWinner: "No name",
  unnamedKills: (count) =>
    `Kills of ours without the names of those there: ${count}. Tap them in the day's list.`,
  member: "Member",
  copyTotals: "Copy for a chat",

  skipped: (count) => `Left out, for an impossible date or damage: ${entries(count)}.`,
  mayBeCleared:
    "This browser has not promised to keep the diary, and Safari clears a site's data after seven days without a visit. Save the file now and then.",
  understood: "Got it",

  oneKindAtATime: "Open diaries or chat logs, one kind at a time.",
  alreadyKnown: "This was already written down.",
  written: (moment) => `Written down: ${moment}.`,
  forced: (moment) => `Written down as another Nukenin, off schedule: ${moment}.`,
  replaced: (moment) => `Sighting replaced: ${moment}.`,
  removed: (moment) => `Sighting deleted: ${moment}.`,
  added: (count) => `${entries(count)} added to the diary.`,

  unknownMap: "Map unknown",
  unseen: "not seen",
  unseenRun: (count) => `${count} not seen`,
  byThen: (chance) => `S by then: ${chance}`,
  days: { previous: "Previous day", next: "Next day" },
  conflictsElsewhere: (count) =>
    count === 1 ? "1 conflict on another day" : `${count} conflicts on other days`,

  others: "Another sighting",
  whatToAdd: "What you learnt",
  otherKinds: { count: "The counter", defeat: "A defeat", spawn: "A GM's spawn" },
  serverTime: "Server time",
  write: "Write it down",
  remove: "Delete",
  needsTime: "Give the time.",
  timeAhead: "That time has not come yet on the server.",
  needsValue: "Choose the value in place of the “?”.",

  notNow: "Not now",

  mergeTitle: "Merge this diary into yours?",
  nothingNew: "There is nothing new for your diary.",
  mergeSummary: (count, first, last) =>
    `It brings ${entries(count)} that you do not have (${first === last ? first : `${first} to ${last}`}).`,
  mergeConflicts: (count) => (count === 1 ? "1 conflict will show:" : `${count} conflicts will show:`),
  mergeKeeps: "Nothing of yours is replaced. Where the two disagree, both sightings stay, marked.",
  keptOut: (count) => `What you deleted or corrected stays out: ${entries(count)}.`,
  merge: "Merge",

  sharing: "Merge with the guild",
  sharingIntro:
    "The diary stays in this browser. Whoever opens your link or file merges your sightings with theirs.",
  weekLink: "This week's link",
  linkHolds: (count, day) =>
    `This link carries ${entries(count)}, from ${day} until now. Whoever opens it chooses whether to merge it. To pass on everything, save the file.`,
  linkLacksWins: "There was no room for who won on the older days.",
  copyLink: "Copy link",
  openFile: "Open diary or log",
  saveFile: "Save file",
  saveCsv: "CSV table",
  fileName: "nukenin-diary",
  csvHead: ["Day", "Server time", "What", "Rank", "Map", "Counter", "Conflict"],
  clear: "Delete the diary",

  settings: "My hours and settings",
  serverHours: "In server time:",
  rulesHint: "The diary has rules of its own: those that you try in the simulation leave it alone.",
  useRules: { published: "Back to the published rules", scenario: "Use the open scenario's rules" },
  rulesTaken: "The diary's rules have changed.",
};

export const TODAY_TEXTS: Texts<TodayTexts> = { "pt-BR": pt, en };
