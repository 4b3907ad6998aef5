import type { Texts } from "../../../../../kit/language.ts";

const pt = {
  unknown: (map: string) =>
    `${map} não está entre os mapas da caçada nem nos arquivos carregados. Aqui, o terreno dele é inventado.`,
  replace: (map: string) => `Trocar por ${map}`,
  more: (count: number) => `mais ${count}`,
  upTo: (share: string) => `até ${share}`,
  fallsBack: (maps: string, share: string) =>
    `Em ${maps}, ${share} das invocações não acham célula livre nos sorteios.`,
  outcomes: {
    "off-map": (centre: string) =>
      `O centro ${centre} fica fora do mapa, e então o Nukenin nasce numa célula livre qualquer.`,
    blocked: (centre: string) => `O Nukenin nasce então no centro ${centre}, que é uma célula bloqueada.`,
    walkable: (centre: string) => `O Nukenin nasce então no centro ${centre}, que é uma célula livre.`,
    unmeasured: (centre: string) => `O Nukenin nasce então no centro ${centre}.`,
  },
  unmeasured: (count: number) =>
    `Por falta de arquivo, ${count === 1 ? "1 mapa fica" : `${count} mapas ficam`} sem conferir.`,
  sound: (count: number) =>
    `${count === 1 ? "O mapa é conhecido e tem" : `Os ${count} mapas são conhecidos e têm`} espaço para o Nukenin nascer.`,
  everyMap: (count: number) => `Mapa por mapa (${count})`,
  columns: ["Mapa", "Células livres", "Esgota os sorteios", "Centro"],
  centres: { walkable: "livre", blocked: "bloqueado", "off-map": "fora do mapa" },
  needsALook: (maps: string) => `Confira antes de publicar: ${maps}.`,
  see: "Ver o problema",
};

const en: typeof pt = {
  unknown: (map) =>
    `${map} is not among the hunt's maps, nor in the files loaded. Here, its terrain is invented.`,
  replace: (map) => `Replace with ${map}`,
  more: (count) => `${count} more`,
  upTo: (share) => `up to ${share}`,
  fallsBack: (maps, share) => `On ${maps}, ${share} of spawns find no free cell in their rolls.`,
  outcomes: {
    "off-map": (centre) =>
      `The centre ${centre} is off the map, so the Nukenin then spawns on any free cell.`,
    blocked: (centre) => `The Nukenin then spawns on the centre ${centre}, which is a blocked cell.`,
    walkable: (centre) => `The Nukenin then spawns on the centre ${centre}, which is a free cell.`,
    unmeasured: (centre) => `The Nukenin then spawns on the centre ${centre}.`,
  },
  unmeasured: (count) => `For want of a file, ${count === 1 ? "1 map goes" : `${count} maps go`} unchecked.`,
  sound: (count) =>
    `${count === 1 ? "The map is known and has" : `All ${count} maps are known and have`} room for a Nukenin to spawn.`,
  everyMap: (count) => `Map by map (${count})`,
  columns: ["Map", "Free cells", "Runs out of rolls", "Centre"],
  centres: { walkable: "free", blocked: "blocked", "off-map": "off the map" },
  needsALook: (maps) => `Check before you publish: ${maps}.`,
  see: "See the problem",
};

export const AUDIT_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
