import type { CityProblem } from "#engine/city/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

export const problems: ProblemTable<CityProblem> = {
  "level-too-low": (d) => `a Cidade só admite jogadores de nível ${d.min} ou mais, e não ${d.got}`,
  "too-many-players": (d) => `a Cidade admite no máximo ${d.max} jogadores por vez, e não ${d.got}`,
  "no-players": () => "uma batalha precisa de um jogador",
  "no-enemies": () => "uma batalha precisa de um inimigo",
  "too-many-groups": (d) => `uma batalha tem no máximo ${d.max} grupos de inimigos`,
  "too-many-techniques": (d) => `uma batalha tem no máximo ${d.max} técnicas`,
  "unknown-enemy": (d) => `"${d.got}" não está na lista de inimigos: ${d.options}`,
  "name-taken": (d) => `o nome "${d.name}" já está em uso`,
  "no-such-entry": (d) => `não existe o item ${d.got} em uma lista de ${d.length}, contando do 0`,
  "battle-over": () => "a batalha já terminou",
  "battle-too-long": (d) => `uma batalha guarda até ${d.max} ações; encerre esta e prepare outra`,
  "out-of-turn": (d) => `é a vez de ${d.name}`,
  "fighter-down": (d) => `${d.name} está fora de combate`,
  "not-enough-ki": (d) => `falta ki: ${d.name} tem ${d.has} e precisa de ${d.needs}`,
  undodgeable: () => "não há esquiva contra um ataque em equipe",
  "repeated-attacker": (d) => `${d.name} aparece duas vezes no ataque`,
  "already-acted": (d) => `${d.name} já agiu nesta rodada`,
  "actor-left-out": (d) => `é a vez de ${d.name}, que precisa estar no ataque`,
  "too-many-attacks": (d) => `o grupo tem um ataque por inimigo de pé: ${d.max}, e não ${d.got}`,
  "too-many-dodges": (d) =>
    `${d.name} não pode esquivar de mais ataques do que recebe: ${d.max}, e não ${d.got}`,
  "one-per-player": (d) => `precisa de um número por jogador: ${d.players}, e não ${d.got}`,
  "illegal-saved-action": (d) => `a batalha salva tem uma ação que não pode ser jogada (${d.cause})`,
};
