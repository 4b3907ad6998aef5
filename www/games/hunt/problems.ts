import type { HuntProblem, RulesProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../kit/problems.ts";
import { partyProblems } from "./party/problems.ts";
import { mapProblems } from "./terrain/problems.ts";

const own: ProblemTable<HuntProblem | RulesProblem> = {
  "no-nukenin": () => "nenhum Nukenin está vivo",
  "nukenin-alive": (d) => `já existe um Nukenin vivo, em ${d.map}`,
  "wrong-map": (d) => `o Nukenin não sai de ${d.map}, e não pode morrer em ${d.got}`,
  "unknown-command": (d) => `comando desconhecido: "${d.got}"; o único é @forcenukenin`,
  "gm-level": (d) => `@forcenukenin exige nível de GM ${d.min}, e não ${d.got}`,
  "too-precise": (d) => `uma chance vai em porcentagem, com até duas casas decimais, e não ${d.got}`,
  "map-count": (d) => `um rank precisa de 1 a ${d.max} mapas, e não ${d.got}`,
  "repeated-map": (d) => `${d.map} aparece duas vezes na lista`,
  "thresholds-rise": (d) => `no sorteio por faixas, a chance de ${d.rank} não pode passar da de ${d.lower}`,
  "nothing-spawns": () => "todas as chances são 0: nenhum Nukenin apareceria",
};

export const huntProblems = { ...own, ...mapProblems, ...partyProblems };
