import type { Texts } from "../../../kit/language.ts";
import { READING_NAMES } from "./reading-names.ts";

const pt = {
  titles: READING_NAMES["pt-BR"].titles,
  why: {
    draw: "As chances publicadas (90, 30, 10 e 3%) somam 133%, e a wiki só diz que são cumulativas, na ordem C, B, A, S. É preciso escolher uma leitura.",
    pity: "A wiki diz que cada invocação que não é S sobe o contador, mas também fala em 30 “tentativas” sem S. Não fica claro se contam aquelas em que nada aparece.",
    metric:
      "A wiki fala em 20 células, sem dizer como mede. Supomos também que 20 exatas valem, que paredes não importam, que quem está offline não recebe e que o golpe final não dá privilégio no grupo.",
    schedule:
      "A wiki diz: no minuto 57 de cada hora, das 09:00 à meia-noite. Supomos que a última é às 23:57; para incluir 00:57, ponha 0 na última hora.",
  },
  draws: {
    thresholds: ["Faixas (padrão)", "Um só dado de 100; vale o último rank cujo número cobre o resultado."],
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
    square: ["Quadrado (padrão)", "Vale a maior das duas diferenças, como no rAthena e no Hercules."],
    circle: ["Círculo", "Como nos emuladores compilados com CIRCULAR_AREA: os cantos ficam de fora."],
  },
  firstHour: "Primeira hora",
  lastHour: "Última hora",
  minute: "Minuto",
  attempts: (count: number): string => `Tentativas por dia: ${count}.`,
};

const en: typeof pt = {
  titles: READING_NAMES.en.titles,
  why: {
    draw: "The published chances (90, 30, 10 and 3%) add up to 133%, and the wiki says only that they are cumulative, in the order C, B, A, S. They need a reading.",
    pity: "The wiki says that each spawn other than an S raises the counter, but also speaks of 30 “attempts” with no S. It is unclear whether those that spawn nothing count.",
    metric:
      "The wiki says 20 cells, but not how they are measured. We also assume that exactly 20 is in range, that walls do not matter, that offline members are not paid and that the last blow gives no privilege in a party.",
    schedule:
      "The wiki says: at minute 57 of each hour, from 09:00 to midnight. We assume that the last is at 23:57; to include 00:57, set the last hour to 0.",
  },
  draws: {
    thresholds: ["Thresholds (default)", "One roll of 100; the last rank whose figure covers it wins."],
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
    square: ["Square (default)", "The larger of the two differences counts, as in rAthena and Hercules."],
    circle: ["Circle", "As in emulators built with CIRCULAR_AREA: the corners are left out."],
  },
  firstHour: "First hour",
  lastHour: "Last hour",
  minute: "Minute",
  attempts: (count) => `Attempts a day: ${count}.`,
};

export const READING_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
