import type { Texts } from "../../../../kit/language.ts";

const pt = {
  portrait: "Retrato falado: um ninja de chapéu de palha, com o rosto coberto",
  danger: "Periculosidade",
  lastSeen: "Visto em",
  reward: "Recompensa",
  notLive: "Este cartaz vem da caçada simulada nesta página, e não do servidor.",
  nextAttempt: (hour: string): string => `Próxima tentativa simulada: ${hour}`,
  whereToLook: "Onde procurar",
  toHunt: "Ir à caçada",
  place: "O mural no jogo",
  placeText:
    "O NPC Bingo Book fica em academia (29, 112). Ele diz se há um Nukenin vivo, o rank e o mapa, mas não as coordenadas.",
  copyNavi: "Copiar",
  ranks: "Os quatro ranks",
  head: ["Rank", "Classificação", "Periculosidade", "Chance", "Certificados", "Zeny", "Mapas"],
  chance: "Chance",
  perAttempt: "por tentativa",
  chanceNote: "A chance por tentativa não é publicada: depende de como se lê o sorteio.",
  item: "O certificado é o Certificado de Missão Ninja, item 671.",
  tipsTitle: "Dicas",
  tips: [
    "O Rank S é o mais difícil, e o que mais paga.",
    "Um grupo ajuda a vencer, mas divide a recompensa.",
    "Fique de olho nos anúncios globais.",
    "Perdeu o anúncio? O mural sempre mostra o rank e o mapa do alvo vivo.",
  ],
};

const en: typeof pt = {
  portrait: "A sketch: a ninja in a straw hat, face covered",
  danger: "Danger",
  lastSeen: "Seen on",
  reward: "Reward",
  notLive: "This poster comes from the hunt simulated on this page, not from the server.",
  nextAttempt: (hour) => `Next simulated attempt: ${hour}`,
  whereToLook: "Where to look",
  toHunt: "Go to the hunt",
  place: "The mural in the game",
  placeText:
    "The Bingo Book NPC stands at academia (29, 112). It says if a Nukenin is alive, with its rank and map, but no coordinates.",
  copyNavi: "Copy",
  ranks: "The four ranks",
  head: ["Rank", "Class", "Danger", "Chance", "Certificates", "Zeny", "Maps"],
  chance: "Chance",
  perAttempt: "an attempt",
  chanceNote: "The chance in one attempt is not published: it depends on how the draw is read.",
  item: "The certificate is the Certificado de Missão Ninja, item 671.",
  tipsTitle: "Tips",
  tips: [
    "Rank S is the toughest, and pays the most.",
    "A party makes winning easier, but splits the reward.",
    "Keep an eye on the server-wide announcements.",
    "Missed the announcement? The mural always shows the living target's rank and map.",
  ],
};

export const MURAL_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
