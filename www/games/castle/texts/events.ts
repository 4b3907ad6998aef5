// One sentence for each kind of event.
import type { CastleEventKind } from "#engine/castle/bingo_book.js";
import type { Texts } from "../../../kit/language.ts";

/** An event's parts, already in words. */
export type Told = Record<
  | "who"
  | "target"
  | "ability"
  | "effect"
  | "meaning"
  | "item"
  | "relic"
  | "power"
  | "amount"
  | "turns"
  | "chance",
  string
>;
type Sentences = Record<CastleEventKind, (event: Told) => string>;

const pt: Sentences = {
  attack: (e) => `${e.who} usa ${e.ability} em ${e.target}: ${e.amount} de dano`,
  windUp: (e) => `${e.who} prepara ${e.ability}`,
  missed: (e) => `${e.ability} de ${e.who} cai no vazio`,
  used: (e) => `${e.who} usa ${e.ability}`,
  healed: (e) => `${e.who} usa ${e.ability}: +${e.amount} PV`,
  refilled: (e) => `${e.who} recupera ${e.amount} PM`,
  brewed: (e) => `${e.who} transforma uma erva em ${e.item}`,
  gained: (e) => `${e.who}: ${e.effect} por ${e.turns} (${e.meaning})`,
  cured: (e) => `${e.who} se livra de ${e.effect}`,
  suffered: (e) => `${e.who} perde ${e.amount} PV por ${e.effect}`,
  died: (e) => `${e.who} cai`,
  noticed: (e) => `${e.who} nota ${e.target} (chance de ${e.chance})`,
  bumped: (e) => `${e.who} esbarra em ${e.target}, à espreita`,
  trapFound: (e) => `${e.who} nota uma armadilha (chance de ${e.chance})`,
  snared: (e) => `${e.who} pisa na armadilha: −${e.amount} PV, sem defesa`,
  dart: (e) => `Um dardo acerta ${e.who}: −${e.amount} PV, sem defesa`,
  spikes: (e) => `Os espinhos sobem sob ${e.who}: −${e.amount} PV, sem defesa`,
  wrongRune: (e) => `Runa errada: −${e.amount} PV, e todas se apagam`,
  gateOpened: () => "O portão se abre",
  passageFound: (e) => `${e.who} acha uma passagem secreta (exige intelecto ${e.amount})`,
  found: (e) => `${e.who} pega ${e.item}`,
  sealed: (e) => `O selo só se rompe quando ${e.target} cair`,
  relicTaken: (e) => `${e.who} conquista: ${e.relic}! PV e PM restaurados. ${e.power}`,
  risen: (e) =>
    `O castelo desperta: os guardiões ficam mais fortes, e monstros vencidos se erguem (${e.amount})`,
  won: (e) => `Com as três relíquias, ${e.who} se torna quase um deus`,
};

const en: Sentences = {
  attack: (e) => `${e.who} uses ${e.ability} on ${e.target}: ${e.amount} damage`,
  windUp: (e) => `${e.who} readies ${e.ability}`,
  missed: (e) => `${e.who}'s ${e.ability} falls on nothing`,
  used: (e) => `${e.who} uses ${e.ability}`,
  healed: (e) => `${e.who} uses ${e.ability}: +${e.amount} HP`,
  refilled: (e) => `${e.who} regains ${e.amount} MP`,
  brewed: (e) => `${e.who} turns a herb into ${e.item}`,
  gained: (e) => `${e.who}: ${e.effect} for ${e.turns} (${e.meaning})`,
  cured: (e) => `${e.who} is rid of ${e.effect}`,
  suffered: (e) => `${e.who} loses ${e.amount} HP to ${e.effect}`,
  died: (e) => `${e.who} falls`,
  noticed: (e) => `${e.who} notices ${e.target} (${e.chance} chance)`,
  bumped: (e) => `${e.who} bumps into a lurking ${e.target}`,
  trapFound: (e) => `${e.who} notices a trap (${e.chance} chance)`,
  snared: (e) => `${e.who} steps on the trap: −${e.amount} HP, past any defence`,
  dart: (e) => `A dart hits ${e.who}: −${e.amount} HP, past any defence`,
  spikes: (e) => `The spikes rise under ${e.who}: −${e.amount} HP, past any defence`,
  wrongRune: (e) => `Wrong rune: −${e.amount} HP, and they all go dark`,
  gateOpened: () => "The gate opens",
  passageFound: (e) => `${e.who} finds a secret passage (it takes intellect ${e.amount})`,
  found: (e) => `${e.who} picks up ${e.item}`,
  sealed: (e) => `The seal breaks only when the ${e.target} falls`,
  relicTaken: (e) => `${e.who} takes the ${e.relic}! HP and MP are restored. ${e.power}`,
  risen: (e) => `The castle stirs: the guardians grow stronger, and slain monsters rise again (${e.amount})`,
  won: (e) => `With all three relics, the ${e.who} becomes a kind of god`,
};

export const EVENT_TEXTS: Texts<Sentences> = { "pt-BR": pt, en };
