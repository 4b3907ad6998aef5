// The few words that stand beside an assumed rule's mark. Its explanation loads when the mark is pressed.
import type { Rules } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../kit/format.ts";
import type { Lang, Texts } from "../../../kit/language.ts";
import type { Topic } from "./readings.ts";

const pt = {
  titles: {
    draw: "Como o rank é sorteado",
    pity: "Como o pity conta",
    metric: "Como a distância é medida",
    schedule: "Horário das tentativas",
  },
  notes: {
    draw: (name: string): string => `Sorteio: ${name}`,
    pity: (name: string): string => `Sobe ${name}`,
    metric: (name: string): string => `Medida: ${name}`,
    schedule: (hour: string): string => `Última do dia: ${hour}`,
  },
  readings: {
    thresholds: "faixas",
    sequential: "em sequência",
    independent: "independente",
    weights: "pesos",
    spawns: "a cada invocação",
    attempts: "a cada tentativa",
    square: "quadrado",
    circle: "círculo",
  },
};

const en: typeof pt = {
  titles: {
    draw: "How the rank is drawn",
    pity: "How pity counts",
    metric: "How distance is measured",
    schedule: "When attempts happen",
  },
  notes: {
    draw: (name) => `Draw: ${name}`,
    pity: (name) => `Rises ${name}`,
    metric: (name) => `Measure: ${name}`,
    schedule: (hour) => `Last of the day: ${hour}`,
  },
  readings: {
    thresholds: "thresholds",
    sequential: "sequential",
    independent: "independent",
    weights: "weights",
    spawns: "at each spawn",
    attempts: "at each attempt",
    square: "square",
    circle: "circle",
  },
};

export const READING_NAMES: Texts<typeof pt> = { "pt-BR": pt, en };

/** The reading in force, as in "Medida: quadrado". */
export function readingInForce(lang: Lang, { draw, pity, share, schedule }: Rules, topic: Topic): string {
  const { notes, readings } = READING_NAMES[lang];
  const names = {
    draw: readings[draw],
    pity: readings[pity.counts],
    metric: readings[share.metric],
    schedule: formatHour(schedule.lastHour * 60 + schedule.minute),
  };
  return notes[topic](names[topic]);
}
