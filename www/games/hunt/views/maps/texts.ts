import type { Texts } from "../../../../kit/language.ts";

const pt = {
  search: "Cole o anúncio ou digite um mapa",
  example: "Um Nukenin foi invocado no mapa…",
  all: "Todos",
  rank: "Rank",
  list: "Mapas",
  noMatch: "Nenhum mapa passa por este filtro.",
  realCount: (real: number, all: number): string => `${real} de ${all} com terreno real`,
  load: "Carregar mapas reais",
  sketch: "esboço",
  real: "real",
  tapHint: "Toque em uma célula para obter a linha do /navi.",
  copy: "Copiar",
  whichRank: "Se o anúncio cita este mapa",
  never: "Com estas regras, nenhum Nukenin aparece aqui.",
  size: "Tamanho",
  window: "Área de aparição",
  windowOf: (x: string, y: string): string => `x ${x}, y ${y}`,
  spawnCells: "Células que podem ter um Nukenin",
  of: (part: string, whole: string, share: string): string => `${part} de ${whole} (${share})`,
  pockets: "Dessas, isoladas da área principal",
  base: (cell: string): string => `Célula de último recurso (${cell})`,
  free: "livre",
  blocked: "bloqueada",
  unknown: "só com o mapa real",
  measured:
    "Números medidos no mapa padrão do rAthena; o desenho é inventado. Carregue o mapa real para ver em que células procurar.",
  unmeasured:
    "Não temos medidas deste mapa, e o desenho é inventado. Carregue o arquivo dele para ver em que células procurar.",
  advice:
    "Procure na área dourada: o Nukenin aparece em qualquer dessas células com a mesma chance. Você enxerga 14 células para cada lado, então varra em faixas de 29.",
  pocketAdvice: "Aos bolsões roxos, circulados, não se chega a pé desde a área principal.",
  keySpawn: "Pode aparecer",
  keyPocket: "Bolsão isolado",
  mapLabel: (map: string): string =>
    `Mapa ${map} com a área de aparição. + e − mudam o zoom. Os números estão na lista ao lado.`,
};

const en: typeof pt = {
  search: "Paste the announcement or type a map",
  example: "Um Nukenin foi invocado no mapa…",
  all: "All",
  rank: "Rank",
  list: "Maps",
  noMatch: "No map passes this filter.",
  realCount: (real, all) => `${real} of ${all} with real terrain`,
  load: "Load real maps",
  sketch: "sketch",
  real: "real",
  tapHint: "Tap a cell to get its /navi line.",
  copy: "Copy",
  whichRank: "If the announcement names this map",
  never: "Under these rules no Nukenin spawns here.",
  size: "Size",
  window: "Spawn window",
  windowOf: (x, y) => `x ${x}, y ${y}`,
  spawnCells: "Cells that can hold a Nukenin",
  of: (part, whole, share) => `${part} of ${whole} (${share})`,
  pockets: "Of those, cut off from the main area",
  base: (cell) => `Fallback cell (${cell})`,
  free: "walkable",
  blocked: "blocked",
  unknown: "needs the real map",
  measured:
    "The figures are measured on rAthena's stock map; the drawing is invented. Load the real map to see which cells to search.",
  unmeasured:
    "We have no measurements of this map, and the drawing is invented. Load its file to see which cells to search.",
  advice:
    "Search the golden area: the Nukenin is equally likely to spawn on any of those cells. You see 14 cells each way, so sweep in lanes of 29.",
  pocketAdvice: "The purple, circled pockets cannot be reached on foot from the main area.",
  keySpawn: "Can spawn",
  keyPocket: "Cut-off pocket",
  mapLabel: (map) => `Map ${map} with its spawn window. + and − zoom. The figures are in the list beside it.`,
};

export const MAPS_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
