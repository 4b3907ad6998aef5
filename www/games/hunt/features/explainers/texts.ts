import type { Texts } from "../../../../kit/language.ts";

const FIGURES = "perDay.S, perAttempt.S, longRun.S, pityShare, ranks.S.zeny, share.range, next";

const pt = {
  titles: {
    ranks: "Ranks e recompensas",
    maps: "Mapas de aparição",
    payout: "Divisão da recompensa",
    next: "Próxima tentativa",
    chance: "Chance de um Rank S",
  },
  assumed: (clauses: string): string => `Supomos que ${clauses}; as regras publicadas não dizem.`,
  changedRule: "regra alterada",
  badFigure: (got: string): string => `A opção figure não aceita "${got}". Exemplos: ${FIGURES}.`,
  badZone: (got: string): string => `A opção zone não aceita "${got}". Exemplo: America/Sao_Paulo.`,

  class: "Classificação",
  danger: "Periculosidade",
  publishedChance: "Chance publicada",
  changedChance: "Chance alterada",
  perAttempt: "Por tentativa",
  reward: "Recompensa",
  attemptNote: (miss: string): string => `Por tentativa, sem o pity. Em ${miss} delas, ninguém aparece.`,
  maps: "Mapas",

  zone: {
    clause: (place: string): string => `o servidor usa a hora de ${place}`,
    title: "Fuso horário do servidor",
    why: "As regras publicadas não dizem em que fuso está o relógio do servidor. Sem outra indicação, supomos o horário de Brasília.",
  },
  countdown: (hours: number, minutes: number): string => `em ${hours ? `${hours} h ` : ""}${minutes} min`,
  onServer: (isTomorrow: boolean): string => `${isTomorrow ? "Amanhã" : "Hoje"}, no relógio do servidor`,
  forReader: (hour: string): string => `; ${hour} no seu`,
  notConnected:
    "Pode não aparecer ninguém. A conta usa o relógio do seu aparelho, sem ligação com o servidor.",
  schedule: (first: string, last: string): string => `Há uma tentativa por hora, das ${first} às ${last}.`,

  counter: "Contador do pity",
  attempt: ["tentativa", "tentativas"] as [string, string],
  attempts: "Tentativas",
  chance: "Chance",
  chanceOfS: "Chance de S",
  halfWithin: (half: string, most: string): string =>
    `Metade das vezes, o S sai em até ${half}; 9 vezes em 10, em até ${most}.`,
  mostWithin: (most: string): string => `Em pelo menos 9 vezes de 10, o S sai em até ${most}.`,
  beyondSight: (attempts: string): string => `O S pode levar mais de ${attempts}.`,
  unblocked: (aDay: string): string => `São ${aDay} por dia, se cada Nukenin morrer antes da seguinte.`,

  field:
    "O Nukenin, o alcance da recompensa e o grupo. As setas movem o membro em foco. A tabela traz os mesmos dados.",
  drag: "Arraste um membro",
  member: "Membro",
  reason: "Motivo",
  forThoseWithin: (reward: string, range: string): string => `${reward}, para quem está a até ${range}.`,
  forTheKiller: (reward: string): string => `${reward}, para quem deu o golpe final.`,
  partyName: "Caçadores",
  nobodyPaid: "Ninguém no alcance: a recompensa se perde.",
};

const en: typeof pt = {
  titles: {
    ranks: "Ranks and rewards",
    maps: "Spawn maps",
    payout: "Reward split",
    next: "Next attempt",
    chance: "Chance of a Rank S",
  },
  assumed: (clauses) => `We assume that ${clauses}; the published rules do not say.`,
  changedRule: "changed rule",
  badFigure: (got) => `The option figure does not take "${got}". Examples: ${FIGURES}.`,
  badZone: (got) => `The option zone does not take "${got}". Example: America/Sao_Paulo.`,

  class: "Class",
  danger: "Danger",
  publishedChance: "Published chance",
  changedChance: "Changed chance",
  perAttempt: "In one attempt",
  reward: "Reward",
  attemptNote: (miss) => `In one attempt, without pity. In ${miss} of them, nobody appears.`,
  maps: "Maps",

  zone: {
    clause: (place) => `the server keeps ${place} time`,
    title: "The server's time zone",
    why: "The published rules do not say which time zone the server's clock is in. Unless told otherwise, we assume Brasília time.",
  },
  countdown: (hours, minutes) => `in ${hours ? `${hours} h ` : ""}${minutes} min`,
  onServer: (isTomorrow) => `${isTomorrow ? "Tomorrow" : "Today"}, on the server's clock`,
  forReader: (hour) => `; ${hour} on yours`,
  notConnected: "Nobody may appear. This reads your device's clock, and is not connected to the server.",
  schedule: (first, last) => `There is one attempt an hour, from ${first} to ${last}.`,

  counter: "Pity counter",
  attempt: ["attempt", "attempts"],
  attempts: "Attempts",
  chance: "Chance",
  chanceOfS: "Chance of S",
  halfWithin: (half, most) => `Half the time, the S comes within ${half}; 9 times in 10, within ${most}.`,
  mostWithin: (most) => `At least 9 times in 10, the S comes within ${most}.`,
  beyondSight: (attempts) => `The S may take more than ${attempts}.`,
  unblocked: (aDay) => `A day has ${aDay}, if each Nukenin dies before the next.`,

  field:
    "The Nukenin, the reward's range and the party. Arrows move the focused member. The table holds the same data.",
  drag: "Drag a member",
  member: "Member",
  reason: "Reason",
  forThoseWithin: (reward, range) => `${reward}, for those within ${range}.`,
  forTheKiller: (reward) => `${reward}, for whoever landed the last blow.`,
  partyName: "Hunters",
  nobodyPaid: "Nobody is in range: the reward is lost.",
};

export const PART_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
