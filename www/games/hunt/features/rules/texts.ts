import type { Rank, RankRule, Rules } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import type { Lang, Texts } from "../../../../kit/language.ts";

const pt = {
  titles: {
    draw: "Como o rank é sorteado",
    pity: "Como o pity conta",
    metric: "Como a distância é medida",
    schedule: "Horário das tentativas",
  },
  notes: {
    draw: (name: string): string => `Sorteio: ${name}`,
    pity: (name: string): string => `Sobe ${name}`,
    metric: (name: string): string => `Medida: ${name}`,
    schedule: (hour: string): string => `Última do dia: ${hour}`,
  },
  readings: {
    thresholds: "faixas",
    sequential: "em sequência",
    independent: "independente",
    weights: "pesos",
    spawns: "a cada invocação",
    attempts: "a cada tentativa",
    square: "quadrado",
    circle: "círculo",
  },

  why: {
    draw: "As chances publicadas (90, 30, 10 e 3%) somam 133%, e a wiki só diz que são cumulativas, na ordem C, B, A, S. É preciso escolher uma leitura.",
    pity: "A wiki diz que cada invocação que não é S sobe o contador, mas também fala em 30 “tentativas” sem S. Não fica claro se contam aquelas em que nada aparece.",
    metric:
      "A wiki fala em 20 células, sem dizer como mede. Supomos também que 20 exatas valem, que paredes não importam, que quem está offline não recebe e que o golpe final não dá privilégio no grupo.",
    schedule:
      "A wiki diz: no minuto 57 de cada hora, das 09:00 à meia-noite. Supomos que a última é às 23:57; para incluir 00:57, ponha 0 na última hora.",
  },
  draws: {
    thresholds: ["Faixas (padrão)", "Um só dado de 100; vale o último rank cujo número cobre o resultado."],
    sequential: ["Em sequência", "Um dado para cada rank; vale o primeiro que sair."],
    independent: ["Independente", "Um dado para cada rank; vale o último que sair."],
    weights: ["Pesos", "Cada número é uma fatia da soma; sempre aparece alguém."],
  },
  nothing: "Nada",
  perAttempt: "Chance por tentativa, sem o pity",
  counts: "O contador sobe",
  countChoices: ["A cada invocação", "A cada tentativa"] as [string, string],
  forcesSpawn: "Com o pity cheio, a tentativa nunca falha",
  metrics: {
    square: ["Quadrado (padrão)", "Vale a maior das duas diferenças, como no rAthena e no Hercules."],
    circle: ["Círculo", "Como nos emuladores compilados com CIRCULAR_AREA: os cantos ficam de fora."],
  },
  firstHour: "Primeira hora",
  lastHour: "Última hora",
  minute: "Minuto",
  attempts: (count: number): string => `Tentativas por dia: ${count}.`,

  section: "Parte das regras",
  tabs: { published: "Publicado", assumed: "Suposto", custom: "Personalizar" },
  publishedIntro: "O script do servidor não é público. Isto é o que a wiki dele diz:",
  published: [
    "Há uma tentativa por hora, no minuto 57, das 09:00 à meia-noite.",
    "Enquanto um Nukenin vive, nenhum outro aparece.",
    "Cada rank tem sua chance, sua recompensa e seus mapas (veja o Mural). As chances são cumulativas, na ordem C, B, A, S.",
    "Cada invocação que não é S sobe um contador. Após 30 tentativas sem Rank S, o próximo Nukenin é S. Todo S zera o contador.",
    "Ele aparece a até 100 células de (153, 150), em célula livre. Após 100 sorteios bloqueados, fica em (153, 150).",
    "Sem grupo, quem dá o golpe final leva tudo.",
    "Em grupo, recebe quem está no mesmo mapa e a até 20 células de onde ele morreu. A divisão é igual, e o resto vai, um a um, para os primeiros. Sem ninguém perto, ninguém recebe.",
    "O Mural, em academia (29, 112), diz se há um Nukenin vivo, o rank e o mapa.",
    "O anúncio de invocação diz o mapa, e nunca o rank.",
    "@forcenukenin invoca um na hora e exige nível de GM 99.",
  ],
  fixedTitle: "Suposições sem opção",
  fixed: [
    "Uma tentativa bloqueada não sorteia nada nem mexe no pity. Uma morte no minuto da tentativa acontece antes dela.",
    "O Nukenin nunca some sozinho, nem à noite. Não sai do mapa, mas pode morrer em qualquer ponto dele.",
    "O servidor usa os mapas padrão do rAthena. Todo mapa da lista de um rank tem a mesma chance.",
    "A célula (153, 150) é usada como último recurso mesmo quando é bloqueada. Se ela fica fora do mapa, vale uma célula livre qualquer. Os emuladores fazem assim.",
    "Um S conta como “por pity” sempre que o contador estava cheio.",
    "@forcenukenin ignora o horário, sempre invoca, obedece ao pity e é recusado com um Nukenin vivo.",
    "“Os primeiros” são os primeiros pagos na ordem do grupo. O vencedor é anunciado mesmo que ninguém receba.",
    "Um grupo tem até 12 membros de nomes diferentes, e um nome até 23 caracteres, como nos emuladores.",
  ],
  customIntro:
    "No Balanceamento você muda qualquer regra e vê na hora o efeito nas invocações e na economia. Regras alteradas aparecem sempre marcadas, também em links e wikis.",
  onTheFullPage: "Para mudar chances, recompensas e mapas, abra a página completa.",
  openStaff: "Abrir o Balanceamento",
  unchanged: "Estas são as regras padrão.",
  differences: "Diferente do padrão",
  reset: "Restaurar o padrão",
  wasReset: "Regras padrão restauradas.",
  notShared: (names: string): string =>
    `O link deixaria de fora o que foi recusado no Balanceamento: ${names}. Corrija ou descarte lá.`,
};

const en: typeof pt = {
  titles: {
    draw: "How the rank is drawn",
    pity: "How pity counts",
    metric: "How distance is measured",
    schedule: "When attempts happen",
  },
  notes: {
    draw: (name) => `Draw: ${name}`,
    pity: (name) => `Rises ${name}`,
    metric: (name) => `Measure: ${name}`,
    schedule: (hour) => `Last of the day: ${hour}`,
  },
  readings: {
    thresholds: "thresholds",
    sequential: "sequential",
    independent: "independent",
    weights: "weights",
    spawns: "at each spawn",
    attempts: "at each attempt",
    square: "square",
    circle: "circle",
  },

  why: {
    draw: "The published chances (90, 30, 10 and 3%) add up to 133%, and the wiki says only that they are cumulative, in the order C, B, A, S. They need a reading.",
    pity: "The wiki says that each spawn other than an S raises the counter, but also speaks of 30 “attempts” with no S. It is unclear whether those that spawn nothing count.",
    metric:
      "The wiki says 20 cells, but not how they are measured. We also assume that exactly 20 is in range, that walls do not matter, that offline members are not paid and that the last blow gives no privilege in a party.",
    schedule:
      "The wiki says: at minute 57 of each hour, from 09:00 to midnight. We assume that the last is at 23:57; to include 00:57, set the last hour to 0.",
  },
  draws: {
    thresholds: ["Thresholds (default)", "One roll of 100; the last rank whose figure covers it wins."],
    sequential: ["Sequential", "A roll for each rank; the first success wins."],
    independent: ["Independent", "A roll for each rank; the last success wins."],
    weights: ["Weights", "Each figure is a share of their sum; something always spawns."],
  },
  nothing: "Nothing",
  perAttempt: "Chance in one attempt, without pity",
  counts: "The counter rises",
  countChoices: ["At each spawn", "At each attempt"],
  forcesSpawn: "When pity is due, the attempt never fails",
  metrics: {
    square: ["Square (default)", "The larger of the two differences counts, as in rAthena and Hercules."],
    circle: ["Circle", "As in emulators built with CIRCULAR_AREA: the corners are left out."],
  },
  firstHour: "First hour",
  lastHour: "Last hour",
  minute: "Minute",
  attempts: (count) => `Attempts a day: ${count}.`,

  section: "Part of the rules",
  tabs: { published: "Published", assumed: "Assumed", custom: "Customise" },
  publishedIntro: "The server's script is not public. This is what its wiki says:",
  published: [
    "There is an attempt each hour, at minute 57, from 09:00 to midnight.",
    "As long as one Nukenin lives, no other spawns.",
    "Each rank has its chance, its reward and its maps (see the Mural). The chances are cumulative, in the order C, B, A, S.",
    "Each spawn other than an S raises a counter. Once 30 attempts pass without a Rank S, the next Nukenin is an S. Every S resets the counter.",
    "It spawns on a free cell within 100 of (153, 150). After 100 blocked rolls it takes (153, 150).",
    "With no party, the last blow takes everything.",
    "In a party, those on the same map and within 20 cells of its death are paid. They share equally, and the remainder goes one by one to the first. With nobody near, nobody is paid.",
    "The Mural, at academia (29, 112), says if a Nukenin is alive, with its rank and map.",
    "The spawn announcement gives the map, never the rank.",
    "@forcenukenin spawns one on the spot and takes GM level 99.",
  ],
  fixedTitle: "Assumptions with no switch",
  fixed: [
    "A blocked attempt rolls nothing and does not touch pity. A kill in an attempt's minute happens before it.",
    "A Nukenin never leaves by itself, even overnight. It keeps to its map, but can die anywhere on it.",
    "The server's maps are rAthena's stock ones. Every map in a rank's list is equally likely.",
    "The cell (153, 150) is the last resort even where it is blocked. Where it is off the map, any free cell is used. The emulators do the same.",
    "An S is “by pity” whenever the counter was full.",
    "@forcenukenin ignores the hour, always spawns, obeys pity and is refused while a Nukenin lives.",
    "“The first” are the first paid in party order. The winner is announced even if nobody is paid.",
    "A party holds up to 12 members with different names, and a name up to 23 characters, as in the emulators.",
  ],
  customIntro:
    "In Rebalancing you change any rule and see at once what it does to the spawns and the economy. Changed rules are always marked, in links and wikis too.",
  onTheFullPage: "To change chances, rewards and maps, open the full page.",
  openStaff: "Open Rebalancing",
  unchanged: "These are the default rules.",
  differences: "Different from the default",
  reset: "Reset to the default",
  wasReset: "The default rules are back.",
  notShared: (names) =>
    `The link would leave out what Rebalancing refused: ${names}. Correct or drop it there.`,
};

export const RULES_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

/** A rule that we had to assume, and that has a switch. */
export type Topic = keyof typeof pt.titles;

/** The reading in force, as in "Medida: quadrado". */
export function readingInForce(lang: Lang, { draw, pity, share, schedule }: Rules, topic: Topic): string {
  const { notes, readings } = RULES_TEXTS[lang];
  const names = {
    draw: readings[draw],
    pity: readings[pity.counts],
    metric: readings[share.metric],
    schedule: formatHour(schedule.lastHour * 60 + schedule.minute),
  };
  return notes[topic](names[topic]);
}

type PathsOf<T> = {
  [Key in keyof T & string]: T[Key] extends object ? `${Key}.${keyof T[Key] & string}` : Key;
}[keyof T & string];

/** Typed from the engine's rules, so that a new rule cannot go unnamed. */
interface ChangeTexts {
  ofRank: Record<keyof RankRule, (rank: Rank) => string>;
  names: Record<PathsOf<Omit<Rules, "ranks">>, string>;
  yes: string;
  no: string;
  added(maps: string[]): string;
  removed(maps: string[]): string;
  reordered: string;
}

const changesPt: ChangeTexts = {
  ofRank: {
    chance: (rank) => `Chance do Rank ${rank}`,
    certificates: (rank) => `Certificados do Rank ${rank}`,
    zeny: (rank) => `Zeny do Rank ${rank}`,
    maps: (rank) => `Mapas do Rank ${rank}`,
    mobId: (rank) => `ID do monstro do Rank ${rank}`,
  },
  names: {
    "pity.after": "Pity (Rank S garantido após)",
    "share.range": "Alcance do grupo (células)",
    "schedule.firstHour": "Hora da primeira tentativa",
    "schedule.lastHour": "Hora da última tentativa",
    "schedule.minute": "Minuto das tentativas",
    "spawn.x": "Centro da aparição, x",
    "spawn.y": "Centro da aparição, y",
    "spawn.spread": "Variação da posição (±)",
    "spawn.tries": "Sorteios de posição",
    gmLevel: "Nível de GM do @forcenukenin",
    draw: "Sorteio do rank",
    "pity.counts": "O pity sobe",
    "pity.forcesSpawn": "Pity cheio sempre invoca",
    "share.metric": "Medida do alcance",
  },
  yes: "sim",
  no: "não",
  added: (maps) => `${maps.length > 1 ? "entram" : "entra"} ${maps.join(", ")}`,
  removed: (maps) => `${maps.length > 1 ? "saem" : "sai"} ${maps.join(", ")}`,
  reordered: "os mesmos, em outra ordem",
};

const changesEn: ChangeTexts = {
  ofRank: {
    chance: (rank) => `Rank ${rank} chance`,
    certificates: (rank) => `Rank ${rank} certificates`,
    zeny: (rank) => `Rank ${rank} zeny`,
    maps: (rank) => `Rank ${rank} maps`,
    mobId: (rank) => `Rank ${rank} monster id`,
  },
  names: {
    "pity.after": "Pity (Rank S guaranteed after)",
    "share.range": "Party range (cells)",
    "schedule.firstHour": "Hour of the first attempt",
    "schedule.lastHour": "Hour of the last attempt",
    "schedule.minute": "Minute of the attempts",
    "spawn.x": "Spawn centre, x",
    "spawn.y": "Spawn centre, y",
    "spawn.spread": "Spawn spread (±)",
    "spawn.tries": "Rolls for a position",
    gmLevel: "GM level for @forcenukenin",
    draw: "Draw of the rank",
    "pity.counts": "Pity rises",
    "pity.forcesSpawn": "Full pity always spawns",
    "share.metric": "Measure of the range",
  },
  yes: "yes",
  no: "no",
  added: (maps) => `adds ${maps.join(", ")}`,
  removed: (maps) => `drops ${maps.join(", ")}`,
  reordered: "the same, in another order",
};

export const CHANGE_TEXTS: Texts<ChangeTexts> = { "pt-BR": changesPt, en: changesEn };
