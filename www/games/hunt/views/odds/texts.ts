// In a sentence, *stars* mark the figures that stand out.
import type { Texts } from "../../../../kit/language.ts";

type Noun = [one: string, many: string];

const pt = {
  titles: {
    next: "Próxima tentativa",
    wait: "Quando vem o próximo S",
    day: "Um dia de caçada",
    readings: "As formas de sorteio lado a lado",
    earnings: "Sozinho ou em grupo?",
    target: "Quando chego à minha meta",
    counter: "Contador e duração das lutas",
    evidence: "Como o meu servidor sorteia?",
    simulation: "Simulação contra o valor exato",
  },
  attempt: ["tentativa", "tentativas"] as Noun,
  day: ["dia", "dias"] as Noun,
  moment: (day: string, hour: string): string => `${day}, ${hour}`,
  reading: "Sorteio",
  chance: "Chance",
  measures: { misses: "Nada", blocked: "Bloqueada", byPity: "S pelo pity" },
  aDay: {
    S: "S por dia",
    wins: "Vitórias por dia",
    certificates: "Certificados por dia",
    zeny: "Zeny por dia",
  },
  showTable: "Ver e copiar a tabela",
  copy: { csv: "Copiar CSV", wiki: "Copiar wiki" },
  source: (reading: string): string =>
    `Cálculo não oficial do Bingo Book, com uma forma de sorteio suposta: ${reading}.`,

  within: (level: number, attempts: string): string =>
    `${level === 1 ? "Com certeza" : level === 0.5 ? "Metade das vezes" : "Nove vezes em dez"}, um S vem em até *${attempts}*`,
  beyondSight: (attempts: string): string => `Na maioria das vezes, o próximo S leva *mais de ${attempts}*.`,
  byEndOf: (day: string, chance: string): string => `A chance de um S até o fim de ${day} é de *${chance}*.`,
  daysBetween: (days: string, value: number): string =>
    `Em média, sai um S a cada *${days} ${value < 1.95 ? "dia" : "dias"}*.`,
  sADay: (count: string): string => `Em média, saem *${count} S por dia*.`,
  byPity: (share: string): string => `O pity dá ${share} deles.`,
  dayPays: (certificates: string, zeny: string): string =>
    `Um dia paga, ao servidor todo, *${certificates} certificados* e *${zeny} zeny* em média.`,
  sighting: ["anotação", "anotações"] as Noun,
  fromDiary: (sightings: string): string => `Pelo seu diário, com ${sightings}. Horas do servidor.`,
  fromNothing: (fromZero?: number | null): string =>
    `Sem saber o contador do pity, a partir de uma hora qualquer.${fromZero ? ` Logo após um S, com ele em 0, são ${fromZero} tentativas.` : ""}`,
  diaryRules: (reading: string): string => `Com as regras do diário (sorteio: ${reading}), como em Hoje.`,
  inScenario: "Com as regras deste cenário",
  openDiary: "Anotar em Hoje",
  useDiary: "Usar o meu diário",
  unknown: "Não sei",
  fromCount: (pity: number): string => `Supondo o contador do pity em ${pity}.`,
  fromLastS: (moment: string): string => `Este cenário parte do último S: ${moment}.`,
  fromMoment: (moment: string): string => `Contando de ${moment} em diante.`,
  withBlocked: "As tentativas bloqueadas entram na conta.",
  noForecast: "Sem previsão do próximo S a partir do que este cenário supõe.",
  pityCounts: { spawns: "Pity conta invocações", attempts: "Pity conta tentativas" },

  clocks: { server: "No servidor", viewer: "No seu relógio" },
  countdown: (hours: number, minutes: number): string => `em ${hours ? `${hours} h ` : ""}${minutes} min`,
  notConnected: "Pode não aparecer ninguém. Esta página não está ligada ao servidor.",
  schedule: (first: string, last: string): string => `Das ${first} às ${last}`,

  chartLabel: "Chance de um S até cada tentativa",
  byAttempt: (order: string, moment: string): string =>
    `de chance de um S até a ${order}ª tentativa (${moment})`,
  waitHead: ["Hora do servidor", "Nº", "S nesta", "S até esta"],
  counter: "Contador",
  counterNow: "Contador do pity",
  likelyCount: (low: number, high: number): string =>
    `O contador deve estar ${low === high ? `em *${low}*` : `entre *${low} e ${high}*`}. A previsão pesa todos os valores possíveis.`,
  longWait: (chance: string): string =>
    `Tanto tempo sem S é raro (${chance} das vezes). Talvez tenha saído um que você não viu.`,

  dayIntro: (attempts: string): string =>
    `A média de um dia com ${attempts}, no servidor todo, já com o pity.`,
  dayHead: ["Resultado", "Por tentativa, sem o pity", "Por dia"],

  readingsIntro:
    "A wiki não diz como as chances de cada rank se combinam. Escolha uma forma de sorteio para usá-la na página toda.",
  readingLine: (s: string, pity: string, certificates: string): string =>
    `Por dia: ${s} S (${pity} pelo pity), ${certificates} certificados`,
  inUse: "em uso",
  legend: "Por tentativa:",
  noThresholds: "O dado único fica de fora: nele as chances não podem subir de C para S.",
  anAttempt: (outcome: string): string => `${outcome} por tentativa`,
  median: "Tentativas até o S, do contador em 0 (metade das vezes)",
  veryMany: "> 10.000",

  partySize: "Meu grupo",
  sizeName: (size: number): string => (size === 1 ? "Solo" : String(size)),
  sizesHead: ["Grupo", "Certif. por dia", "Zeny por dia", "Para render o mesmo, vencer"],
  ownParty: "o meu",
  neverEven: "nem vencendo tudo",
  players: (count: number): string => (count === 1 ? "Só eu" : `${count} membros`),
  place: "Minha posição",
  placeName: (place: number): string => (place === 0 ? "Na média" : `${place}º do grupo`),
  winPercent: "Das caçadas de cada rank, vencemos",
  twoDecimals: "Use até duas casas decimais.",
  targetCertificates: "Meta de certificados",
  targetZeny: "Meta de zeny",
  targetIn: (days: string): string => `meta em ${days}`,
  never: "nunca chega à meta",
  noTarget: "sem meta",
  planHint: (attempts: string): string =>
    `Por membro, com essas vitórias, em ${attempts} por dia e todos no alcance. A última coluna é quanto outro grupo teria de vencer, em todos os ranks, para pagar o mesmo que o seu.`,
  noAttempts: "Não há nenhuma tentativa no horário em que você joga.",

  evidenceIntro: "Contagem do seu diário. Anote todo Nukenin que vir, não só os raros.",
  scenarioCounts: "Contagem que veio com este cenário.",
  unsure: (count: number): string => `Os de rank incerto (${count}) entram na proporção dos outros.`,
  undated: (count: string): string => `Inclui a sua contagem antiga, sem datas (${count}).`,
  dropUndated: "Descartar",
  undatedDropped: "Contagem antiga descartada.",
  countsMisses: "Anoto toda hora vazia que vejo",
  tooFew: "*Poucos dados para dizer.*",
  startCounting: "Comece anotando o que você viu.",
  keepCounting: "Continue anotando.",
  countMisses: "Conte também as horas vazias: só os ranks quase não separam o dado único dos pesos.",
  likely: (reading: string): string =>
    `Entre estas formas de sorteio, a sua muito provavelmente é *${reading}*.`,
  noneFits:
    "*Nenhuma forma de sorteio explica bem essa contagem.* Confira os números; o servidor também pode usar outras chances.",
  useReading: "Usar este sorteio",

  simulationIntro:
    "Os números acima são calculados. Aqui o mesmo sorteio da caçada é jogado dia após dia, para conferir.",
  days: "Dias a simular",
  simulate: "Simular",
  cancel: "Cancelar",
  simulating: "Simulando",
  cancelled: "Simulação cancelada.",
  finished: "Simulação concluída.",
  result: (days: string, inside: number, all: number): string =>
    `Em ${days}, o valor exato ficou dentro da margem em ${inside} de ${all} médias.`,
  seed: "Semente",
  exact: "exato",
  inside: "dentro",
  outside: "fora",
  errorHint:
    "O ponto é a média simulada; a barra, a margem de 95%. Cerca de 1 em 20 fica fora por puro acaso.",
  simulationHead: ["Por dia", "Exato", "Simulado", "Margem (±)"],
};

export type OddsTexts = typeof pt;

const en: OddsTexts = {
  titles: {
    next: "Next attempt",
    wait: "When the next S comes",
    day: "A day of hunting",
    readings: "The readings side by side",
    earnings: "Solo or in a party?",
    target: "When I reach my target",
    counter: "The counter, and how long fights take",
    evidence: "Which reading does my server use?",
    simulation: "Simulation against the exact figure",
  },
  attempt: ["attempt", "attempts"],
  day: ["day", "days"],
  moment: (day, hour) => `${day} at ${hour}`,
  reading: "Reading",
  chance: "Chance",
  measures: { misses: "Nothing", blocked: "Blocked", byPity: "S by pity" },
  aDay: { S: "S a day", wins: "Wins a day", certificates: "Certificates a day", zeny: "Zeny a day" },
  showTable: "See and copy the table",
  copy: { csv: "Copy CSV", wiki: "Copy wiki" },
  source: (reading) =>
    `Worked out by the unofficial Bingo Book, with an assumed reading of the chances: ${reading}.`,

  within: (level, attempts) =>
    `${level === 1 ? "For certain," : level === 0.5 ? "Half the time" : "Nine times in ten"} an S comes within *${attempts}*`,
  beyondSight: (attempts) => `Most of the time the next S takes *over ${attempts}*.`,
  byEndOf: (day, chance) => `The chance of an S by the end of ${day} is *${chance}*.`,
  daysBetween: (days) => `On average an S comes every *${days} days*.`,
  sADay: (count) => `On average there are *${count} S a day*.`,
  byPity: (share) => `Pity brings ${share} of them.`,
  dayPays: (certificates, zeny) =>
    `An average day pays the whole server *${certificates} certificates* and *${zeny} zeny*.`,
  sighting: ["sighting", "sightings"],
  fromDiary: (sightings) => `By your diary, with ${sightings}. Times are the server's.`,
  fromNothing: (fromZero) =>
    `With the pity counter unknown, from any hour.${fromZero ? ` Just after an S, with it at 0, it is ${fromZero} attempts.` : ""}`,
  diaryRules: (reading) => `Under the diary's rules (draw: ${reading}), as in Today.`,
  inScenario: "Under this scenario's rules",
  openDiary: "Write in Today",
  useDiary: "Use my diary",
  unknown: "Unknown",
  fromCount: (pity) => `Supposing the pity counter is at ${pity}.`,
  fromLastS: (moment) => `This scenario starts from the last S: ${moment}.`,
  fromMoment: (moment) => `Counting from ${moment}.`,
  withBlocked: "Blocked attempts count too.",
  noForecast: "No forecast of the next S from what this scenario supposes.",
  pityCounts: { spawns: "Pity counts spawns", attempts: "Pity counts attempts" },

  clocks: { server: "On the server", viewer: "On your clock" },
  countdown: (hours, minutes) => `in ${hours ? `${hours} h ` : ""}${minutes} min`,
  notConnected: "Nobody may appear. This page is not connected to the server.",
  schedule: (first, last) => `From ${first} to ${last}`,

  chartLabel: "Chance of an S by each attempt",
  byAttempt: (order, moment) => `chance of an S by attempt ${order} (${moment})`,
  waitHead: ["Server time", "No.", "S in this one", "S by this one"],
  counter: "Counter",
  counterNow: "Pity counter",
  likelyCount: (low, high) =>
    `The counter is likely ${low === high ? `at *${low}*` : `between *${low} and ${high}*`}. The forecast weighs every value it could have.`,
  longWait: (chance) =>
    `So long without an S is rare (${chance} of the time). One may have come that you did not see.`,

  dayIntro: (attempts) => `An average day of ${attempts}, for the whole server, pity included.`,
  dayHead: ["Outcome", "An attempt, without pity", "A day"],

  readingsIntro:
    "The wiki does not say how the ranks' chances combine. Choose a reading to use it on the whole page.",
  readingLine: (s, pity, certificates) => `A day: ${s} S (${pity} by pity), ${certificates} certificates`,
  inUse: "in use",
  legend: "An attempt:",
  noThresholds: "The single roll is left out: under it the chances cannot rise from C to S.",
  anAttempt: (outcome) => `${outcome} in an attempt`,
  median: "Attempts to an S, from a counter of 0 (half the time)",
  veryMany: "> 10,000",

  partySize: "My party",
  sizeName: (size) => (size === 1 ? "Solo" : String(size)),
  sizesHead: ["Party", "Certif. a day", "Zeny a day", "To earn the same, win"],
  ownParty: "mine",
  neverEven: "not even all",
  players: (count) => (count === 1 ? "Just me" : `${count} members`),
  place: "My place in it",
  placeName: (place) => (place === 0 ? "Average" : `Number ${place}`),
  winPercent: "Of each rank's hunts, we win",
  twoDecimals: "Use up to two decimals.",
  targetCertificates: "Certificate target",
  targetZeny: "Zeny target",
  targetIn: (days) => `target in ${days}`,
  never: "never reaches the target",
  noTarget: "no target",
  planHint: (attempts) =>
    `For each member, at those win rates, over ${attempts} a day and with all in range. The last column is how often another party must win, in every rank, to pay what yours does.`,
  noAttempts: "There is no attempt in the hours that you play.",

  evidenceIntro: "Counted from your diary. Write down every Nukenin that you see, not just the rare ones.",
  scenarioCounts: "These counts came with this scenario.",
  unsure: (count) => `Those of unknown rank (${count}) are shared out like the others.`,
  undated: (count) => `This includes your earlier counts, which have no dates (${count}).`,
  dropUndated: "Discard",
  undatedDropped: "Earlier counts discarded.",
  countsMisses: "I write down every empty hour that I see",
  tooFew: "*Too few to tell.*",
  startCounting: "Start by noting what you have seen.",
  keepCounting: "Keep counting.",
  countMisses: "Count the empty hours too: ranks alone hardly separate the single roll from weights.",
  likely: (reading) => `Of these readings, yours is very likely *${reading}*.`,
  noneFits:
    "*No reading explains these counts well.* Check the numbers; the server may also use other chances.",
  useReading: "Use this reading",

  simulationIntro:
    "The figures above are computed. Here the hunt's own draw is played day after day, as a check.",
  days: "Days to simulate",
  simulate: "Simulate",
  cancel: "Cancel",
  simulating: "Simulating",
  cancelled: "Simulation cancelled.",
  finished: "Simulation finished.",
  result: (days, inside, all) =>
    `Over ${days}, the exact figure was inside the margin for ${inside} of ${all} averages.`,
  seed: "Seed",
  exact: "exact",
  inside: "inside",
  outside: "outside",
  errorHint:
    "The dot is the simulated average, and the bar its 95% margin. About 1 in 20 falls outside by chance alone.",
  simulationHead: ["A day", "Exact", "Simulated", "Margin (±)"],
};

export const ODDS_TEXTS: Texts<OddsTexts> = { "pt-BR": pt, en };
