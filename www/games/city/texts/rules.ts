// The rules in words: what the forum says, and each reading of ours with its title.
import type { Texts } from "../../../kit/language.ts";

type Reading = [title: string, explanation: string];

const pt = {
  published: [
    "Entram na Cidade até 3 jogadores por vez, todos de nível 4 ou mais.",
    "Um NPC de nível igual ou menor que o do jogador morre com um golpe. Um nível acima, leva 1 ataque; dois acima, 2.",
    "No ataque em equipe, quem começa escolhe a técnica. O ataque é multiplicado pelo número de atacantes, o ki é dividido entre eles, arredondando para baixo, e não há esquiva.",
    "O Kamehameha tem ataque 12 e custa 7 de ki. Ele e a Genki Dama atingem todos os oponentes, também em equipe.",
    "O dano é o ataque menos a defesa, e o HP para em 0.",
    "A explosão de ki de dois ou mais jogadores lança os oponentes longe, e eles não conseguem atacar.",
    "ATK, DEF e Speed vão até 655.",
  ],
  assumed: {
    leader: [
      "ATK do líder na conta",
      "Somamos o ATK de quem lidera ao ataque da técnica. Sem isso, nem três jogadores chegariam aos 543 do exemplo do fórum, e um Kamehameha mal arranharia um Saibaman. No exemplo, os 3 atacantes e os 507 de ATK são palpite nosso.",
    ] as Reading,
    blows: [
      "Golpes por diferença de nível",
      "O fórum só vai até dois níveis acima; seguimos com um golpe por nível de diferença. Cada golpe tira essa fração do HP total do inimigo mais ferido do grupo, e soma com o dano das técnicas. Se “1 ataque” quis dizer um além do primeiro, conte um golpe a mais.",
    ] as Reading,
    players: [
      "Atributos dos jogadores",
      "O fórum não publica fichas. As do exemplo são nossas, feitas para uma luta apertada: troque pelas suas.",
    ] as Reading,
    techniques: [
      "Números das técnicas",
      "Só os do Kamehameha são publicados. Os da Genki Dama e da explosão de ki são nossos, e o Masenko é um exemplo nosso de técnica de um alvo. Cada atacante precisa ter a sua parte do ki. A explosão causa dano em todos e, só em equipe, tira deles a próxima vez.",
    ] as Reading,
    order: [
      "Ordem dos turnos",
      "Quem tem mais Speed age primeiro; no empate, os jogadores. Um grupo age junto. Entrar em um ataque em equipe gasta a vez da rodada, então quem já agiu fica de fora.",
    ] as Reading,
    npcs: [
      "Ataques dos NPCs",
      "Cada NPC de pé ataca uma vez, com ATK menos DEF. Sozinhos, eles dividem os ataques por igual e revezam quem leva a sobra. O mestre pode escolher os alvos, ou uma técnica que todos do grupo usam e pagam.",
    ] as Reading,
    dodge: [
      "Esquivas",
      "Não há fórmula publicada: o mestre diz se um ataque individual foi esquivado. A vez e o ki são gastos do mesmo jeito. Para marcar as esquivas dos jogadores, desligue “NPCs agem sozinhos”.",
    ] as Reading,
    rewards: [
      "EXP e SP",
      "Tiramos os valores dos resultados postados: 5 SP por abate, 1 EXP por inimigo de nível 2 e 20 por Krillin. Um resultado deu 7 por Krillin, por isso o mestre pode mudar a EXP. Em equipe o prêmio é dividido por igual, com a sobra para os primeiros, a começar pelo líder. Quem cai fica com o que já ganhou.",
    ] as Reading,
  },
};

const en: typeof pt = {
  published: [
    "Up to 3 players enter the City at a time, all of level 4 or more.",
    "An NPC whose level is no higher than the player's dies in one blow. One level higher takes 1 attack; two higher, 2.",
    "Whoever starts a team attack chooses its technique. The attack is multiplied by the number of attackers, the ki is divided among them and rounded down, and there is no dodging.",
    "Kamehameha has an attack of 12 and costs 7 ki. It and Genki Dama hit all opponents, as a team too.",
    "Damage is the attack less the defence, and HP goes no lower than 0.",
    "A ki explosion by two or more players throws the opponents back, and they cannot attack.",
    "ATK, DEF and Speed go up to 655.",
  ],
  assumed: {
    leader: [
      "Leader's ATK in the sum",
      "We add the leader's ATK to the technique's attack. Otherwise not even three players would reach the 543 of the forum's example, and a Kamehameha would hardly hurt a Saibaman. In that example, the 3 attackers and the 507 ATK are our guess.",
    ],
    blows: [
      "Blows by level difference",
      "The forum stops at two levels higher; we go on with one blow for each level. A blow takes that fraction of the full HP off the group's most wounded enemy, and adds up with techniques. If “1 attack” meant one beyond the first, count one more blow.",
    ],
    players: [
      "Players' stats",
      "The forum publishes no character sheets. The example's are ours, made for a close fight: put in your own.",
    ],
    techniques: [
      "Techniques' numbers",
      "Only Kamehameha's are published. Those of Genki Dama and the ki explosion are ours, and Masenko is our example of a single-target technique. Each attacker must have their share of the ki. The explosion damages all enemies and, only as a team, costs them their next turn.",
    ],
    order: [
      "Order of turns",
      "Higher Speed acts first, and players win ties. A group acts together. Joining a team attack spends that round's turn, so whoever has acted stays out.",
    ],
    npcs: [
      "NPCs' attacks",
      "Each NPC standing attacks once, for ATK minus DEF. On their own they share their attacks equally, and the odd ones go round the players. The game master may pick the targets, or a technique that the whole group uses and pays for.",
    ],
    dodge: [
      "Dodges",
      "No formula is published: the game master says whether a solo attack was dodged. The turn and the ki are spent all the same. To mark the players' dodges, turn off “NPCs act on their own”.",
    ],
    rewards: [
      "EXP and SP",
      "We took the values from posted results: 5 SP a kill, 1 EXP for a level 2 enemy and 20 for Krillin. One result gave 7 for Krillin, so the game master can change the EXP. A team shares equally, with the remainder to the first attackers, starting with the leader. A fallen player keeps what they earned.",
    ],
  },
};

export type Assumption = keyof typeof pt.assumed;
export const RULE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
