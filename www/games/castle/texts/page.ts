// The tabs, the class sheets and the duel.
import type { Texts } from "../../../kit/language.ts";

const pt = {
  title: "Castelo das três relíquias",
  intro: "Um jogo de mesa, turno a turno.",
  newerCastle: "Este castelo vem de um Bingo Book mais novo. Recarregue a página para atualizar.",
  sections: "Partes do castelo",
  tabs: { play: "Jogar", classes: "Classes", duel: "Duelo" },
  turn: "Turno",
  chance: (chance: string) => `chance de ${chance}`,

  chart: "As quatro classes, lado a lado",
  scale: "Cada barra vai de 0 a 100. As cheias são números publicados; as listradas, não.",
  table: "Atributos",
  stat: "Atributo",
  editHint: "Mude um número: ele vale nos duelos e na próxima partida.",
  reset: "Restaurar",
  wasReset: "Os atributos voltaram aos da ficha.",
  statsEdited: "Um atributo mudou.",
  duelEdited: "O duelo mudou.",
  runChosen: "Uma nova partida foi preparada.",
  abandoned: "A partida anterior foi abandonada.",
  previousIsBack: "A partida anterior voltou.",
  rules: "Regras",
  monsters: "Monstros e guardiões",
  items: "Itens e poderes das relíquias",
  abilitiesNote:
    "Os tipos de habilidade vêm das notas do jogo; os nomes e os números são nossos. Tempo e recarga contam em turnos.",
  summarySources:
    "Só os números do Cavaleiro são publicados, menos a aquisição de alvo; os outros são supostos.",
  edited: "Há atributos alterados.",

  first: "Primeiro",
  second: "Segundo",
  swap: "Trocar os lados",
  distance: "Distância",
  seed: "Semente",
  ambush: "O primeiro embosca",
  meleeOnly: "Só corpo a corpo",
  fighting: "Duelando…",
  seekingDips: "Conferindo se algum atributo alterado venceria mais com um valor menor…",
  winRates: (duels: string) => `Vitórias em ${duels} duelos`,
  wins: "Vitórias",
  draws: "Empates",
  length: (turns: string) => `Duração média, em turnos: ${turns}`,
  method: (turns: number) =>
    `Os dois lutam num corredor, sem itens, escolhendo o que mais fere por turno; ninguém recua, mas quem atira espera a recarga parado. É empate se ambos caem, ou após ${turns} turnos.`,
  dip: {
    finding: (stat: string, name: string, share: string) =>
      `Com só ${stat}, ${name} venceria mais: ${share}.`,
    timing:
      "A tática dos dois é fixa, e outra velocidade muda quem golpeia primeiro e como os golpes se encaixam nas recargas.",
    choices: "A tática dos dois é fixa, e outro número muda os golpes que escolhem e a hora em que se curam.",
    habit: (ability: string, now: string, then: string) =>
      `A maior diferença está nos usos de ${ability} por duelo: ${now} agora, contra ${then}.`,
    answer: (foe: string, ability: string, now: string, then: string) =>
      `Contra o valor mais alto, ${foe} recorre mais a ${ability}: ${now} por duelo, em vez de ${then}.`,
    area: "É um ataque em área, do qual não há evasão.",
    luckier: "A troca acaba rendendo mais do que a escolha de sempre.",
  },
  attackOf: (name: string) => `Um ataque: ${name}`,
  outOfReach: "Não alcança desta distância: é preciso chegar mais perto antes.",
  step: "Passo",
  sum: "Conta",
  result: "Total",
  mean: "dano médio",
  harmless: (attack: number, defense: number) =>
    `Ataque ${attack} não passa da defesa ${defense}: nenhum dano, nem com crítico.`,
  knights: (isPublished: boolean, attack: number, defense: number) =>
    `Pelos números ${isPublished ? "publicados" : "alterados"}, o golpe simples de um Cavaleiro (${attack}) não fere outro Cavaleiro (${defense}).`,
  seeKnights: "Ver a conta",
  detection: (chance: string) => `Chance de notar o outro a cada olhada, desta distância: ${chance}.`,
  sample: "O primeiro duelo, golpe a golpe",
};

const en: typeof pt = {
  title: "Castle of the three relics",
  intro: "A tabletop game, turn by turn.",
  newerCastle: "This castle comes from a newer Bingo Book. Reload the page to update.",
  sections: "Parts of the castle",
  tabs: { play: "Play", classes: "Classes", duel: "Duel" },
  turn: "Turn",
  chance: (chance) => `${chance} chance`,

  chart: "The four classes, side by side",
  scale: "Each bar runs from 0 to 100. Solid bars are published numbers; striped ones are not.",
  table: "Stats",
  stat: "Stat",
  editHint: "Change a number: it applies to duels and to the next run.",
  reset: "Reset",
  wasReset: "The stats are the sheets' again.",
  statsEdited: "A stat changed.",
  duelEdited: "The duel changed.",
  runChosen: "A new run was set up.",
  abandoned: "The previous run was abandoned.",
  previousIsBack: "The previous run came back.",
  rules: "Rules",
  monsters: "Monsters and guardians",
  items: "Items and the relics' powers",
  abilitiesNote:
    "The kinds of ability come from the game's notes; their names and numbers are ours. Time and cooldowns count in turns.",
  summarySources: "Only the Knight's numbers are published, bar target acquisition; the others are assumed.",
  edited: "Some stats were changed.",

  first: "First",
  second: "Second",
  swap: "Swap sides",
  distance: "Distance",
  seed: "Seed",
  ambush: "The first ambushes",
  meleeOnly: "Melee only",
  fighting: "Fighting…",
  seekingDips: "Checking whether a changed stat would win more if it were lower…",
  winRates: (duels) => `Wins in ${duels} duels`,
  wins: "Wins",
  draws: "Draws",
  length: (turns) => `Mean length, in turns: ${turns}`,
  method: (turns) =>
    `They fight in a corridor, with no items, each choosing what hurts most for its time; nobody retreats, but a shooter stands still until a shot is ready. It is a draw if both fall, or after ${turns} turns.`,
  dip: {
    finding: (stat, name, share) => `With only ${stat}, the ${name} would win more: ${share}.`,
    timing:
      "Both follow fixed tactics, and another speed changes who strikes first and how blows fit into cooldowns.",
    choices:
      "Both follow fixed tactics, and another number changes which blows they choose and when they heal.",
    habit: (ability, now, then) =>
      `The largest difference is in the uses of ${ability} a duel: ${now} now, against ${then}.`,
    answer: (foe, ability, now, then) =>
      `Against the higher value, the ${foe} turns to ${ability} more: ${now} a duel, in place of ${then}.`,
    area: "It is an area attack, which nobody evades.",
    luckier: "The switch turns out better than the usual choice.",
  },
  attackOf: (name) => `One attack: ${name}`,
  outOfReach: "It does not reach from this distance: the attacker must close in first.",
  step: "Step",
  sum: "Sum",
  result: "Total",
  mean: "mean damage",
  harmless: (attack, defense) =>
    `Attack ${attack} does not exceed defence ${defense}: no damage, even on a critical hit.`,
  knights: (isPublished, attack, defense) =>
    `By the ${isPublished ? "published" : "changed"} numbers, a Knight's plain blow (${attack}) cannot hurt a Knight (${defense}).`,
  seeKnights: "See the sum",
  detection: (chance) => `Chance to notice the other with each look, from this distance: ${chance}.`,
  sample: "The first duel, blow by blow",
};

export const PAGE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
