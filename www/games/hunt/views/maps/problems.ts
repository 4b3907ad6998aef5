import type { SearchProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../../kit/problems.ts";

export const searchProblems: ProblemTable<SearchProblem> = {
  "map-too-big-to-search": (d) => `${d.map} tem ${d.width}×${d.height} células; a busca aceita até ${d.max}`,
  "no-ground": (d) => `${d.map} não tem nenhuma célula livre`,
  "routes-too-long": (d) => `as rotas passam de ${d.max} passos`,
};
