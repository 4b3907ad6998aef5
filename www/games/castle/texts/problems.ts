import type { CastleProblem } from "#engine/castle/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

export const problems: ProblemTable<CastleProblem> = {
  "not-a-class": () => "o herói deve ser Cavaleiro, Feiticeiro, Arqueiro ou Assassino",
  "run-over": () => "esta partida acabou; comece outra",
  "no-such-ability": () => "você não tem essa habilidade nem esse item",
  "low-intellect": (d) => `isto exige intelecto ${d.needs}, e o seu é ${d.has}`,
  "no-herb": () => "o preparo gasta uma erva, e você não tem nenhuma",
  "cooling-down": (d) => `ainda em recarga; turnos restantes: ${d.turns}`,
  "low-mp": (d) => `isto custa ${d.needs} PM, e você tem ${d.has}`,
  "not-needed": () => "isto não faria nada por você agora",
  "no-target": () => "não há inimigo à vista para atacar",
  "out-of-reach": (d) => `o alvo está a ${d.needs} células, e isto alcança ${d.has}`,
  "no-way": () => "você não conhece caminho até essa célula",
  "no-gate": () => "não há portão fechado ao seu lado",
  "gate-closed": () => "o portão está fechado; resolva o enigma ou afaste-se",
  "nothing-to-explore": () => "não há para onde explorar a partir daqui",
  "damaged-run": () => "a partida salva está danificada",
};
