// The names of the steps in a battle's history, and in the roster's.
import { both } from "../../../kit/language.ts";

export const STEPS = {
  turn: (round: number) => both(`Um turno da rodada ${round}.`, `A turn of round ${round}.`),
  opening: both("Os inimigos atacaram primeiro.", "The enemies struck first."),
  replies: both("Os inimigos responderam.", "The enemies replied."),
  stopped: both("A batalha foi encerrada.", "The battle was ended."),
  resumed: both("A batalha foi retomada.", "The battle was resumed."),
  setup: both("Um lutador ou uma regra mudou.", "A fighter or a rule changed."),
  techniques: both("As técnicas mudaram.", "The techniques changed."),
  exp: both("A EXP dos inimigos mudou.", "The enemies' EXP changed."),
  renamed: (name: string) => both(`Um nome mudou para ${name}.`, `A name changed to ${name}.`),
  previous: both("A batalha anterior voltou.", "The previous battle came back."),
  autoNpcs: both("Mudou quem joga pelos inimigos.", "Who plays the enemies changed."),
  sums: both("Um valor da calculadora mudou.", "A value in the calculator changed."),
  quick: both("O resultado mudou.", "The result changed."),
  credited: both("Um resultado foi somado aos personagens.", "A result was added to the characters."),
  added: (name: string) => both(`${name} entrou na lista.`, `${name} was listed.`),
  totals: (name: string) => both(`Os totais de ${name} mudaram.`, `${name}'s totals changed.`),
};
