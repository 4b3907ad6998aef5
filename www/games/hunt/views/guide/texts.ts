import type { Texts } from "../../../../kit/language.ts";

const pt = {
  kicker: "As regras, em três minutos",
  title: "Como funciona a Caçada Nukenin",
  lead: "Ninjas foragidos, os Nukenins, aparecem nos campos de um servidor de Ragnarok Online. Quem acha e derrota um leva a recompensa.",
  source: "Tudo aqui vem da wiki do servidor, menos o que tem a marca",
  contents: "Nesta página",
  keys: {
    when: "tentativas por dia",
    who: "ranks, de C a S",
    where: "mapas de aparição",
    pity: "sem S, e o próximo é S",
    pay: "células de alcance",
  },

  when: "Quando aparece",
  hourly: (minute: string): string =>
    `O servidor faz uma tentativa de invocação por hora, no minuto ${minute}`,
  publishedHours: "entre as 09:00 e a meia-noite",
  hours: (first: string, last: string): string => `das ${first} às ${last}`,
  oneAtATime: "Só existe um Nukenin por vez: enquanto ele viver, em qualquer mapa, nenhum outro aparece.",
  gm: (level: string): string => `Um GM de nível ${level} invoca um na hora, com`,

  who: "Quem aparece",
  draw: "Cada tentativa sorteia o rank na ordem C, B, A, S, com chances cumulativas. A recompensa vem em zeny e em Certificados de Missão Ninja.",
  whyTitle: (table: string, real: string): string => `Por que ${table} vira ${real}?`,
  sameTitle: "Quanto sobra para cada rank?",
  why: {
    thresholds: (table: string, real: string, higher: string): string =>
      `Como entendemos “cumulativas”, os ${table} do C já incluem os ${higher} de sair B ou um rank mais alto, e por isso o C fica com ${real} das tentativas.`,
    sequential: (_table: string, real: string): string =>
      `O C é sorteado primeiro e fica com ${real} das tentativas; cada rank seguinte só tem vez quando os anteriores falham.`,
    independent: (table: string, real: string): string =>
      `O dado do C acerta em ${table} das vezes, mas um rank mais alto passa na frente, e por isso ele fica com ${real} das tentativas.`,
    weights: (table: string, real: string): string =>
      `Os ${table} do C são uma fatia da soma das quatro chances, o que dá ${real} das tentativas.`,
  },
  ids: (monsters: string): string => `O certificado é o item 671. IDs dos monstros: ${monsters}.`,

  where: "Onde procurar",
  announced: "Um anúncio global diz o mapa, mas nunca o rank. Cada rank tem a sua lista de mapas.",
  position: (spread: string, cell: string, tries: string): string =>
    `Ele surge numa célula livre a até ${spread} de ${cell}, em cada eixo. Se ${tries} sorteios caírem em células bloqueadas, fica em ${cell}.`,
  mural: "O Mural do Bingo Book, um NPC em academia (29, 112), diz se há um Nukenin vivo, o rank e o mapa.",
  copy: "Copiar",

  pity: "A garantia de Rank S",
  counter: (after: string): string =>
    `Cada invocação que não é S sobe um contador, o pity. Após ${after} tentativas sem S, o próximo Nukenin é S.`,
  resets: "Todo S, sorteado ou garantido, zera o contador. Deslize-o e veja a espera encurtar.",

  pay: "Quem recebe",
  alone: "Sem grupo, quem dá o golpe final leva tudo.",
  together: (range: string): string =>
    `Em grupo, recebe quem está no mesmo mapa e a até ${range} de onde o Nukenin morreu. Os outros ficam sem nada, e se ninguém está perto, ninguém recebe.`,
  remainder:
    "Certificados e zeny são divididos por igual. O que sobra vai, uma unidade para cada, para os primeiros do grupo.",
  winner: "O vencedor é anunciado a todos:",

  tipsTitle: "Dicas",
  tips: [
    "O Rank S é o mais difícil, e o que mais paga.",
    "Um grupo ajuda a vencer, mas divide a recompensa.",
    "Fique de olho nos anúncios globais.",
    "Perdeu o anúncio? O mural sempre tem o rank e o mapa do alvo vivo.",
  ],
  onward: "Quando vem o próximo S, e quanto o seu grupo pode ganhar?",
  toOdds: "Ver as chances",
  toHunt: "Simular uma caçada",

  assumed: "O que supomos",
  assumedIntro:
    "O script do servidor não é público, e a wiki deixa quatro dúvidas. Troque uma resposta, e toda a simulação acompanha.",
  fixedTitle: "Outras suposições, sem opção",
  fixed: [
    "Uma tentativa bloqueada não sorteia nada nem mexe no pity. Uma morte no minuto da tentativa acontece antes dela.",
    "O Nukenin nunca some sozinho, nem à noite. Não sai do mapa, mas pode morrer em qualquer ponto dele. O mural não dá coordenadas.",
    "O servidor usa os mapas padrão do rAthena. Todo mapa da lista de um rank tem a mesma chance.",
    "A célula central é usada como último recurso mesmo quando é bloqueada. Se ela fica fora do mapa, vale uma célula livre qualquer. Os emuladores fazem assim.",
    "Um S conta como “por pity” sempre que o contador estava cheio.",
    "@forcenukenin ignora o horário, sempre invoca, obedece ao pity e é recusado com um Nukenin vivo.",
    "“Os primeiros” são os primeiros pagos na ordem do grupo. O vencedor é anunciado mesmo que ninguém receba.",
    "Um grupo tem até 12 membros de nomes diferentes, e um nome até 23 caracteres, como nos emuladores.",
  ],
  changes: "Outras regras",
  unchanged: "Estas são as regras padrão.",
  customIntro: "No Balanceamento você muda chances, recompensas e mapas, e vê o efeito na hora.",
  onTheFullPage: "Para mudar chances, recompensas e mapas, abra a página completa.",
  openStaff: "Abrir o Balanceamento",
};

const en: typeof pt = {
  kicker: "The rules, in three minutes",
  title: "How the Nukenin hunt works",
  lead: "Rogue ninjas, the Nukenins, appear in the fields of a Ragnarok Online server. Whoever finds and defeats one takes the bounty.",
  source: "Everything here comes from the server's wiki, except what is marked",
  contents: "On this page",
  keys: {
    when: "attempts a day",
    who: "ranks, from C to S",
    where: "spawn maps",
    pity: "with no S, then an S",
    pay: "cells of range",
  },

  when: "When it appears",
  hourly: (minute) => `The server makes one spawn attempt an hour, at minute ${minute}`,
  publishedHours: "between 09:00 and midnight",
  hours: (first, last) => `from ${first} to ${last}`,
  oneAtATime: "There is one Nukenin at a time: while it lives, on any map, no other spawns.",
  gm: (level) => `A GM of level ${level} spawns one at once, with`,

  who: "Who appears",
  draw: "Each attempt draws the rank in the order C, B, A, S, with cumulative chances. The reward is zeny and Ninja Mission Certificates.",
  whyTitle: (table, real) => `Why is ${table} only ${real}?`,
  sameTitle: "What is left for each rank?",
  why: {
    thresholds: (table, real, higher) =>
      `As we read “cumulative”, C's ${table} already includes the ${higher} for a B or higher, which leaves C with ${real} of attempts.`,
    sequential: (_table, real) =>
      `C is rolled first and takes ${real} of attempts; each later rank gets its turn only when those before it fail.`,
    independent: (table, real) =>
      `C's roll succeeds ${table} of the time, but a higher rank overrides it, which leaves C with ${real} of attempts.`,
    weights: (table, real) =>
      `C's ${table} is a share of the four chances' sum, which makes ${real} of attempts.`,
  },
  ids: (monsters) => `The certificate is item 671. Monster ids: ${monsters}.`,

  where: "Where to look",
  announced:
    "A server-wide announcement gives the map, but never the rank. Each rank has its own list of maps.",
  position: (spread, cell, tries) =>
    `It spawns on a free cell within ${spread} of ${cell} on each axis. If ${tries} rolls land on blocked cells, it takes ${cell}.`,
  mural:
    "The Bingo Book mural, an NPC at academia (29, 112), says if a Nukenin is alive, with its rank and map.",
  copy: "Copy",

  pity: "The guaranteed Rank S",
  counter: (after) =>
    `Each spawn other than an S raises a counter, called pity. After ${after} attempts with no S, the next Nukenin is an S.`,
  resets: "Every S, drawn or guaranteed, resets the counter. Slide it and watch the wait shrink.",

  pay: "Who is paid",
  alone: "With no party, the last blow takes everything.",
  together: (range) =>
    `In a party, those on the same map and within ${range} of where the Nukenin died are paid. The others get nothing, and with nobody near, nobody is paid.`,
  remainder:
    "Certificates and zeny are divided equally. What is left over goes, one unit each, to the first in the party.",
  winner: "The winner is announced to everyone:",

  tipsTitle: "Tips",
  tips: [
    "Rank S is the toughest, and pays the most.",
    "A party makes winning easier, but splits the reward.",
    "Keep an eye on the server-wide announcements.",
    "Missed the announcement? The mural always has the living target's rank and map.",
  ],
  onward: "When will the next S come, and what can your party earn?",
  toOdds: "See the odds",
  toHunt: "Simulate a hunt",

  assumed: "What we assume",
  assumedIntro:
    "The server's script is not public, and its wiki leaves four doubts. Change an answer, and the whole simulation follows.",
  fixedTitle: "Other assumptions, with no switch",
  fixed: [
    "A blocked attempt rolls nothing and does not touch pity. A kill in an attempt's minute happens before it.",
    "A Nukenin never leaves by itself, even overnight. It keeps to its map, but can die anywhere on it. The mural gives no coordinates.",
    "The server's maps are rAthena's stock ones. Every map in a rank's list is equally likely.",
    "The centre cell is the last resort even where it is blocked. Where it is off the map, any free cell is used. The emulators do the same.",
    "An S is “by pity” whenever the counter was full.",
    "@forcenukenin ignores the hour, always spawns, obeys pity and is refused while a Nukenin lives.",
    "“The first” are the first paid in party order. The winner is announced even if nobody is paid.",
    "A party holds up to 12 members with different names, and a name up to 23 characters, as in the emulators.",
  ],
  changes: "Other rules",
  unchanged: "These are the default rules.",
  customIntro: "In Rebalancing you change chances, rewards and maps, and see the effect at once.",
  onTheFullPage: "To change chances, rewards and maps, open the full page.",
  openStaff: "Open Rebalancing",
};

export const GUIDE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
