import type { PartyProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

export const partyProblems: ProblemTable<PartyProblem> = {
  "bad-place": (d) => `"${d.got}" não termina em uma célula; escreva 153, 150 ou cole a linha do /where`,
  "members-run-together": (d) => `"${d.got}" parece ter vários membros; separe-os com ponto e vírgula`,
  "party-size": (d) => `um grupo tem de 1 a ${d.max} membros, e não ${d.got}`,
  "repeated-name": (d) => `dois membros se chamam "${d.name}"`,
  "killer-not-in-party": (d) => `"${d.name}" não está no grupo`,
};
