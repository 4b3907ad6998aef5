// The names of the steps in a hunt scenario's history.
import { both } from "../../../kit/language.ts";

export const STEPS = {
  moved: (name: string) => both(`${name} mudou de lugar.`, `${name} moved.`),
  deathMoved: both("O Nukenin mudou de lugar.", "The Nukenin moved."),
  regrouped: both("O grupo se reuniu.", "The party regrouped."),
  target: (rank: string, map: string) =>
    both(`O alvo passou a Rank ${rank} em ${map}.`, `The target became Rank ${rank} on ${map}.`),
  joined: (name: string) => both(`${name} entrou no grupo.`, `${name} joined the party.`),
  left: (name: string) => both(`${name} saiu do grupo.`, `${name} left the party.`),
  renamed: (old: string, name: string) => both(`${old} virou ${name}.`, `${old} became ${name}.`),
  presence: (name: string, state: "online" | "offline") =>
    both(`${name} ficou ${state}.`, `${name} went ${state}.`),
  reordered: both("A ordem do grupo mudou.", "The party's order changed."),
  partyRenamed: both("O nome do grupo mudou.", "The party's name changed."),
  partyPasted: both("Um grupo foi colado.", "A party was pasted."),
  alone: both("A caça passou a ser solo.", "The hunt became a solo one."),
  inParty: both("A caça passou a ser em grupo.", "The hunt became a party's."),
  killer: (name: string) => both(`O último golpe passou a ${name}.`, `The last blow went to ${name}.`),
  clockRan: both("O relógio rodou.", "The clock ran."),
  waited: both("O relógio foi até a tentativa seguinte.", "The clock went to the next attempt."),
  nextSpawn: both("O relógio foi até o próximo Nukenin.", "The clock went to the next Nukenin."),
  defeated: both("O Nukenin foi derrotado.", "The Nukenin was defeated."),
  pace: both("O ritmo da caçada mudou.", "The hunt's pace changed."),
  command: both("Um comando de GM foi enviado.", "A GM's command was sent."),
  restarted: both("A caçada recomeçou.", "The hunt has started over."),
  rules: both("As regras mudaram.", "The rules changed."),
  oddsInputs: both("Um valor de Chances mudou.", "A value in Odds changed."),
  goal: both("A meta mudou.", "The goal changed."),
  comparison: both("A base da comparação mudou.", "The comparison's basis changed."),
};
