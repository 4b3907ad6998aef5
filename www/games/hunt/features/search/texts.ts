import { bothFrom, type Texts } from "../../../../kit/language.ts";

const pt = {
  noTerrain: "sem terreno, não é o mapa real",
  title: "Plano de busca",
  planning: "Traçando as rotas…",
  improving: "rascunho; melhorando…",
  searchers: "Quantos procuram",
  fewer: "Um a menos",
  more: "Um a mais",
  entry: "Por onde entram",
  entryExample: "centro ou /where",
  otherMap: (got: string, map: string): string => `Essa posição é de ${got}, e o plano é de ${map}.`,
  searcher: (number: number): string => `Batedor ${number}`,
  toFind: "para achar, em média",
  toFindNow: "daqui, em média",
  seeBetter: "há rotas melhores ↓",
  allSearched: "Tudo o que se vê a pé foi vasculhado.",
  allInSight: "Da entrada já se vê tudo o que dá para ver a pé.",
  copyOrders: "Copiar ordens",
  ordersTitle: (map: string, isReal: boolean): string =>
    `Busca do Nukenin em ${map}${isReal ? "" : " (sem o terreno real: se um ponto for parede, chegue perto)"}`,
  copy: "Copiar",
  copyLink: (name: string): string => `Copiar o link da rota de ${name}`,
  routeAhead: (time: string, share: string): string => `${time} · acha ${share}`,
  routeDone: "concluída",
  ticked: (done: number, total: number): string => `${done} de ${total}`,
  nothingToWalk: "sem rota: os outros bastam",
  reached: "Chegou ao ponto",
  howToTick:
    "Marque cada ponto alcançado, e o que falta é replanejado. Os nomes são os da party, que se edita em Divisão.",
  searched: (share: string): string => `Já vasculhado: ${share}.`,
  replanned: "O que falta foi replanejado, e valem as rotas acima.",
  betterRoutes: (time: string, seen: string): string =>
    `Para o que falta há rotas melhores: acham em ${time} e veem ${seen}. Se usá-las, mande as ordens de novo.`,
  takeBetter: "Usar as rotas novas",
  restart: "Recomeçar a busca",
  steps: {
    searchers: "O número de pessoas na busca mudou.",
    entry: "A entrada da busca mudou.",
    tick: "Os pontos visitados mudaram.",
    better: "A busca passou a outras rotas.",
  },
  restarted: (map: string): string => `A busca em ${map} recomeçou do zero.`,
  onFoot: (cells: string, seen: string): string =>
    `A pé: cada um anda em média ${cells} células até alguém avistar o Nukenin. As rotas veem ${seen} de onde ele pode estar.`,
  cutOff: (share: string): string =>
    `${share} de onde ele pode estar não se vê a pé desde esta entrada. Mude a entrada ou use teleporte.`,
  teleports: (jumps: string, time: string): string =>
    `Teleportando ao acaso, se o servidor deixar: em média ${jumps} saltos cada. Só ganha da caminhada se cada salto levar menos de ${time}.`,
  openGround:
    "Sem o terreno real, o plano trata a área de aparição como campo aberto. Se um ponto for parede, chegue o mais perto que der.",
  sentOpenGround:
    "Esta rota foi traçada sem o terreno real. Se um ponto for parede, chegue o mais perto que der.",
  loadMaps: "Carregar mapas reais",
  modelTitle: "O que o plano supõe",
  model: (sight: number, stepMs: number): string[] => [
    "O Nukenin está em qualquer célula livre da área de aparição, com a mesma chance, e não sai de lá.",
    `Cada um enxerga ${sight} células para cada lado, também através de paredes.`,
    `Um passo reto leva ${stepMs} ms, sem montaria nem bônus; na diagonal, 1,4 vez isso. Lutar e digitar não entram na conta.`,
    "Todos saem juntos da entrada. Se você não disser qual é, o plano parte do centro da área.",
    "Esses valores são os padrões dos emuladores. O servidor não publicou os dele.",
  ],
  routeOf: (name: string, map: string): string => `Rota de ${name} em ${map}`,
  nextStop: (number: number, total: number): string => `Próximo ponto: ${number} de ${total}`,
  arrive: "Cheguei",
  arrived: "Fim da rota",
  askForMore: "Não achou? Avise quem mandou o link.",
  straightLines: "O desenho liga os pontos em linha reta; no jogo, o /navi mostra o caminho.",
  leaveRoute: "Fechar esta rota",
  newerLink: "Este link é de uma versão mais nova do Bingo Book. Recarregue a página.",
};

const en: typeof pt = {
  noTerrain: "no terrain, not the real map",
  title: "Search plan",
  planning: "Drawing the routes…",
  improving: "a draft; improving…",
  searchers: "How many search",
  fewer: "One fewer",
  more: "One more",
  entry: "Where they enter",
  entryExample: "centre, or /where",
  otherMap: (got, map) => `That position is on ${got}, and the plan is for ${map}.`,
  searcher: (number) => `Scout ${number}`,
  toFind: "to find, on average",
  toFindNow: "more, on average",
  seeBetter: "better routes below",
  allSearched: "All that can be seen on foot has been searched.",
  allInSight: "All that can be seen on foot is in sight of the entry.",
  copyOrders: "Copy orders",
  ordersTitle: (map, isReal) =>
    `Nukenin search on ${map}${isReal ? "" : " (without the real terrain: if a waypoint is a wall, get close)"}`,
  copy: "Copy",
  copyLink: (name) => `Copy the link to ${name}'s route`,
  routeAhead: (time, share) => `${time} · finds ${share}`,
  routeDone: "finished",
  ticked: (done, total) => `${done} of ${total}`,
  nothingToWalk: "no route: the others will do",
  reached: "Reached waypoint",
  howToTick:
    "Tick each waypoint reached, and what is left is planned again. The names are the party's, which you edit in Split.",
  searched: (share) => `Searched so far: ${share}.`,
  replanned: "What is left has been planned again, and the routes above hold.",
  betterRoutes: (time, seen) =>
    `There are better routes for what is left: they find it in ${time} and see ${seen}. If you take them, send the orders again.`,
  takeBetter: "Take the new routes",
  restart: "Restart the search",
  steps: {
    searchers: "The number of searchers changed.",
    entry: "The search's entry changed.",
    tick: "The waypoints ticked off changed.",
    better: "The search took other routes.",
  },
  restarted: (map) => `The search of ${map} has started afresh.`,
  onFoot: (cells, seen) =>
    `On foot: each walks ${cells} cells on average until somebody sees the Nukenin. The routes see ${seen} of where it can be.`,
  cutOff: (share) =>
    `${share} of where it can be is out of sight on foot from this entry. Enter elsewhere, or teleport.`,
  teleports: (jumps, time) =>
    `Teleporting at random, if the server allows it: ${jumps} jumps each on average. That beats walking only if a jump takes under ${time}.`,
  openGround:
    "Without the real terrain, the plan takes the spawn window for open ground. If a waypoint is a wall, get as close as you can.",
  sentOpenGround:
    "This route was planned without the real terrain. If a waypoint is a wall, get as close as you can.",
  loadMaps: "Load real maps",
  modelTitle: "What the plan assumes",
  model: (sight, stepMs) => [
    "The Nukenin is equally likely to be on any walkable cell of the spawn window, and stays there.",
    `Each searcher sees ${sight} cells each way, through walls too.`,
    `A straight step takes ${stepMs} ms, with no mount or bonus, and a diagonal one 1.4 times that. Fighting and typing are not counted.`,
    "All set out together from the entry. If you give none, the plan starts at the window's centre.",
    "These are the emulators' defaults. The server has not published its own.",
  ],
  routeOf: (name, map) => `${name}'s route on ${map}`,
  nextStop: (number, total) => `Next waypoint: ${number} of ${total}`,
  arrive: "I am there",
  arrived: "End of the route",
  askForMore: "Not found? Tell whoever sent the link.",
  straightLines: "The drawing joins the waypoints with straight lines; in the game, /navi shows the way.",
  leaveRoute: "Close this route",
  newerLink: "This link comes from a newer Bingo Book. Reload the page.",
};

export const SEARCH_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const stepName = (step: keyof typeof pt.steps): Texts<string> =>
  bothFrom(SEARCH_TEXTS, (text) => text.steps[step]);
