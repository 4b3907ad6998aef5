import type { Rank, RankRule, Rules } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import type { Lang, Texts } from "../../../../kit/language.ts";

const pt = {
  titles: {
    draw: "Como o rank é sorteado",
    pity: "Como o pity conta",
    metric: "Como a distância é medida",
    schedule: "Horário das tentativas",
  },
  /** Each follows "Supomos que". */
  clauses: {
    thresholds: "um só dado decide o rank",
    sequential: "vale o primeiro rank que sair",
    independent: "vale o último rank que sair",
    weights: "as chances valem como pesos",
    spawns: "o pity sobe a cada invocação",
    attempts: "o pity sobe a cada tentativa",
    square: "o alcance é um quadrado",
    circle: "o alcance é um círculo",
  },
  lastAttempt: (hour: string): string => `a última tentativa é às ${hour}`,
  here: (clause: string): string => `Aqui, ${clause}.`,

  why: {
    draw: "As chances publicadas (90, 30, 10 e 3%) somam 133%, e a wiki só diz que são cumulativas, na ordem C, B, A, S. É preciso escolher uma leitura.",
    pity: "A wiki diz que cada invocação que não é S sobe o contador, mas também fala em 30 “tentativas” sem S. Não fica claro se contam aquelas em que nada aparece.",
    metric:
      "A wiki fala em 20 células, sem dizer como mede. Supomos também que 20 exatas valem, que paredes não importam, que quem está offline não recebe e que o golpe final não dá privilégio no grupo.",
    schedule:
      "A wiki diz: no minuto 57 de cada hora, das 09:00 à meia-noite. Não diz se a última é a das 23:57 ou a das 00:57.",
  },
  draws: {
    thresholds: [
      "Dado único (padrão)",
      "Rola-se um dado de 100 lados, e sai o rank mais alto cuja chance cobre o resultado.",
    ],
    sequential: ["Em sequência", "Um dado para cada rank; vale o primeiro que sair."],
    independent: ["Independente", "Um dado para cada rank; vale o último que sair."],
    weights: ["Pesos", "Cada número é uma fatia da soma; sempre aparece alguém."],
  },
  nothing: "Nada",
  perAttempt: "Chance por tentativa, sem o pity",
  counts: "O contador sobe",
  countChoices: ["A cada invocação", "A cada tentativa"] as [string, string],
  forcesSpawn: "Com o pity cheio, a tentativa nunca falha",
  metrics: {
    square: ["Quadrado (padrão)", "A diagonal conta como uma célula só, como no rAthena e no Hercules."],
    circle: ["Círculo", "Os cantos ficam de fora, como nos emuladores compilados com CIRCULAR_AREA."],
  },
  firstHour: "Primeira hora",
  lastHour: "Última hora",
  minute: "Minuto",
  attempts: (count: number): string => `Tentativas por dia: ${count}.`,
  mayFail: "Com o pity cheio, a tentativa ainda pode não invocar ninguém",

  differences: "Diferente do padrão",
  reset: "Restaurar o padrão",
  wasReset: "Regras padrão restauradas.",
  notShared: (names: string): string =>
    `O link deixaria de fora o que foi recusado no Balanceamento: ${names}. Corrija ou descarte lá.`,
};

const en: typeof pt = {
  titles: {
    draw: "How the rank is drawn",
    pity: "How pity counts",
    metric: "How distance is measured",
    schedule: "When attempts happen",
  },
  clauses: {
    thresholds: "one roll decides the rank",
    sequential: "the first rank to come up wins",
    independent: "the last rank to come up wins",
    weights: "the chances work as weights",
    spawns: "pity rises at each spawn",
    attempts: "pity rises at each attempt",
    square: "the range is a square",
    circle: "the range is a circle",
  },
  lastAttempt: (hour) => `the last attempt is at ${hour}`,
  here: (clause) => `Here, ${clause}.`,

  why: {
    draw: "The published chances (90, 30, 10 and 3%) add up to 133%, and the wiki says only that they are cumulative, in the order C, B, A, S. They need a reading.",
    pity: "The wiki says that each spawn other than an S raises the counter, but also speaks of 30 “attempts” with no S. It is unclear whether those that spawn nothing count.",
    metric:
      "The wiki says 20 cells, but not how they are measured. We also assume that exactly 20 is in range, that walls do not matter, that offline members are not paid and that the last blow gives no privilege in a party.",
    schedule:
      "The wiki says: at minute 57 of each hour, from 09:00 to midnight. It does not say whether the last is at 23:57 or at 00:57.",
  },
  draws: {
    thresholds: [
      "Single roll (default)",
      "One die of 100 sides is rolled, and the highest rank whose chance covers it spawns.",
    ],
    sequential: ["Sequential", "A roll for each rank; the first success wins."],
    independent: ["Independent", "A roll for each rank; the last success wins."],
    weights: ["Weights", "Each figure is a share of their sum; something always spawns."],
  },
  nothing: "Nothing",
  perAttempt: "Chance in one attempt, without pity",
  counts: "The counter rises",
  countChoices: ["At each spawn", "At each attempt"],
  forcesSpawn: "When pity is due, the attempt never fails",
  metrics: {
    square: ["Square (default)", "A diagonal step counts as one cell, as in rAthena and Hercules."],
    circle: ["Circle", "The corners are left out, as in emulators built with CIRCULAR_AREA."],
  },
  firstHour: "First hour",
  lastHour: "Last hour",
  minute: "Minute",
  attempts: (count) => `Attempts a day: ${count}.`,
  mayFail: "When pity is due, the attempt can still spawn nobody",

  differences: "Different from the default",
  reset: "Reset to the default",
  wasReset: "The default rules are back.",
  notShared: (names) =>
    `The link would leave out what Rebalancing refused: ${names}. Correct or drop it there.`,
};

export const RULES_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

/** A rule that we had to assume, and that has a switch. */
export type Topic = keyof typeof pt.titles;

/** The reading in force, as in "o alcance é um quadrado". */
export function readingClause(lang: Lang, { draw, pity, share, schedule }: Rules, topic: Topic): string {
  const { clauses, lastAttempt } = RULES_TEXTS[lang];
  if (topic === "schedule") return lastAttempt(formatHour(schedule.lastHour * 60 + schedule.minute));
  return clauses[{ draw, pity: pity.counts, metric: share.metric }[topic]];
}

export const asSentence = (clause: string): string => clause.charAt(0).toUpperCase() + clause.slice(1);

/** The same, to stand alone. */
export const readingInForce = (lang: Lang, rules: Rules, topic: Topic): string =>
  asSentence(readingClause(lang, rules, topic));

/** The reading in force and how it works, for where there is no switch to say so. */
export function readingMeaning(lang: Lang, rules: Rules, topic: Topic): string {
  const text = RULES_TEXTS[lang];
  const how = {
    draw: text.draws[rules.draw][1],
    pity: `${rules.pity.forcesSpawn ? text.forcesSpawn : text.mayFail}.`,
    metric: text.metrics[rules.share.metric][1],
    schedule: "",
  };
  return `${text.here(readingClause(lang, rules, topic))} ${how[topic]}`.trim();
}

type PathsOf<T> = {
  [Key in keyof T & string]: T[Key] extends object ? `${Key}.${keyof T[Key] & string}` : Key;
}[keyof T & string];

/** Typed from the engine's rules, so that a new rule cannot go unnamed. */
interface ChangeTexts {
  ofRank: Record<keyof RankRule, (rank: Rank) => string>;
  names: Record<PathsOf<Omit<Rules, "ranks">>, string>;
  yes: string;
  no: string;
  added(maps: string[]): string;
  removed(maps: string[]): string;
  reordered: string;
}

const changesPt: ChangeTexts = {
  ofRank: {
    chance: (rank) => `Chance do Rank ${rank}`,
    certificates: (rank) => `Certificados do Rank ${rank}`,
    zeny: (rank) => `Zeny do Rank ${rank}`,
    maps: (rank) => `Mapas do Rank ${rank}`,
    mobId: (rank) => `ID do monstro do Rank ${rank}`,
  },
  names: {
    "pity.after": "Pity (Rank S garantido após)",
    "share.range": "Alcance do grupo (células)",
    "schedule.firstHour": "Hora da primeira tentativa",
    "schedule.lastHour": "Hora da última tentativa",
    "schedule.minute": "Minuto das tentativas",
    "spawn.x": "Centro da aparição, x",
    "spawn.y": "Centro da aparição, y",
    "spawn.spread": "Variação da posição (±)",
    "spawn.tries": "Sorteios de posição",
    gmLevel: "Nível de GM do @forcenukenin",
    draw: "Sorteio do rank",
    "pity.counts": "O pity sobe",
    "pity.forcesSpawn": "Pity cheio sempre invoca",
    "share.metric": "Forma do alcance",
  },
  yes: "sim",
  no: "não",
  added: (maps) => `${maps.length > 1 ? "entram" : "entra"} ${maps.join(", ")}`,
  removed: (maps) => `${maps.length > 1 ? "saem" : "sai"} ${maps.join(", ")}`,
  reordered: "os mesmos, em outra ordem",
};

const changesEn: ChangeTexts = {
  ofRank: {
    chance: (rank) => `Rank ${rank} chance`,
    certificates: (rank) => `Rank ${rank} certificates`,
    zeny: (rank) => `Rank ${rank} zeny`,
    maps: (rank) => `Rank ${rank} maps`,
    mobId: (rank) => `Rank ${rank} monster id`,
  },
  names: {
    "pity.after": "Pity (Rank S guaranteed after)",
    "share.range": "Party range (cells)",
    "schedule.firstHour": "Hour of the first attempt",
    "schedule.lastHour": "Hour of the last attempt",
    "schedule.minute": "Minute of the attempts",
    "spawn.x": "Spawn centre, x",
    "spawn.y": "Spawn centre, y",
    "spawn.spread": "Spawn spread (±)",
    "spawn.tries": "Rolls for a position",
    gmLevel: "GM level for @forcenukenin",
    draw: "Draw of the rank",
    "pity.counts": "Pity rises",
    "pity.forcesSpawn": "Full pity always spawns",
    "share.metric": "Shape of the range",
  },
  yes: "yes",
  no: "no",
  added: (maps) => `adds ${maps.join(", ")}`,
  removed: (maps) => `drops ${maps.join(", ")}`,
  reordered: "the same, in another order",
};

export const CHANGE_TEXTS: Texts<ChangeTexts> = { "pt-BR": changesPt, en: changesEn };
