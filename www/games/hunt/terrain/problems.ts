import type { MapProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

export const mapProblems: ProblemTable<MapProblem> = {
  "bad-map-name": (d) => `"${d.got}" não é nome de mapa: use de 1 a ${d.max} letras, dígitos ou _ - @ #`,
  "unknown-map": (d) =>
    `nenhum mapa da caçada aparece em "${d.got}"${"suggestion" in d ? `; você quis dizer ${d.suggestion}?` : ""}`,
  "off-map": (d) => `${d.x}, ${d.y} fica fora de ${d.map} (0, 0 – ${d.right}, ${d.top})`,
  "atlas-busy": () => "um atlas não pode ser alterado de dentro da sua própria fonte",
  "bad-colour": (d) => `"${d.got}" não é uma cor como #a1b2c3`,
  "no-image-data": () => "este navegador não consegue desenhar o mapa",
  "corrupt-map": (d) =>
    `os dados de ${d.map} estão danificados: a verificação falhou ou não preenchem largura × altura`,
};
