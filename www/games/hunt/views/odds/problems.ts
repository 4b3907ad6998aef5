import type { OddsProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../../kit/problems.ts";

export const oddsProblems: ProblemTable<OddsProblem> = {
  "s-overdue": () => "por estas regras, outro S já teria aparecido desde então",
  "last-s-ahead": () => "o último S não pode ser depois do início da previsão",
  "last-s-too-old": (d) => `o último S pode ser de até ${d.max} dias atrás`,
  "pity-and-last-s": () => "informe o contador do pity ou a hora do último S, não os dois",
  "sightings-and-counter": () => "informe o diário, o contador ou a hora do último S, mas só um deles",
  "too-many-sightings": (d) => `um diário guarda até ${d.max} anotações`,
  "sighting-ahead": () => "uma anotação não pode ser depois do início da previsão",
  "sighting-too-old": (d) => `uma anotação pode ser de até ${d.max} dias atrás`,
  "not-an-attempt": (d) => `não há tentativa neste minuto (são de hora em hora, ${d.schedule})`,
  "unknown-zone": (d) => `"${d.got}" não é um fuso horário`,
};
