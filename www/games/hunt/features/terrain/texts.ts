import type { Texts } from "../../../../kit/language.ts";

const pt = {
  standIn: "esboço, não é o mapa real",
  ornament: "células reais, paisagem de enfeite",

  lead: "Use os mapas do seu jogo",
  intro:
    "Escolha a pasta em que o jogo está instalado, ou só o data.grf dela. Leva poucos segundos, e nada sai do seu aparelho.",
  introOnPhone:
    "Os mapas vêm do jogo instalado. No computador, abra esta janela e escolha a pasta do jogo; depois salve os mapas, mande o arquivo para cá e escolha-o aqui.",
  pickFolder: "Escolher a pasta do jogo",
  pick: "Escolher arquivos",
  orDrop: "Ou solte a pasta sobre a página. O navegador pode falar em “fazer upload”, mas nada é enviado.",
  looking: "Procurando os mapas…",
  reading: (file: string): string => `Lendo ${file}…`,
  cancel: "Cancelar",
  cancelled: "Cancelado. Nada mudou.",
  empty: "Não há mapas da caçada nesta pasta. Escolha a que tem o data.grf.",
  status: (real: number, all: number): string => `${real} de ${all} mapas da caçada têm terreno real.`,
  which: "Ver quais",
  real: "Reais",
  missing: "Ainda em esboço",
  maps: ["mapa", "mapas"] as [string, string],
  none: (held: string): string =>
    `Este arquivo tem ${held}, nenhum da caçada; o que você procura é db/map_cache.dat.`,
  noneInArchive: "Este pacote GRF não tem mapas da caçada.",
  inArchive: (held: string): string => `${held} da caçada.`,
  other: (map: string): string => `${map} foi carregado, mas não é um mapa da caçada.`,
  one: (map: string): string => `${map} agora é real.`,
  some: (held: string, hunts: number): string => `${held}, ${hunts} da caçada.`,
  list: (archives: string): string => `Como no jogo, vale o primeiro que tiver o mapa: ${archives}.`,
  listAlone: "Escolha-o junto com os pacotes .grf, ou escolha a pasta inteira.",
  also: (maps: string): string => `O mesmo vale para ${maps}.`,
  finished: "A leitura dos mapas terminou. Veja o resultado em “Mapas reais”.",
  mayDiffer: "Se outro arquivo tem esse mapa, vale o dele, que pode não ser o do seu servidor.",
  unreadable: "Não foi possível ler o arquivo. Se o jogo ou o atualizador estiver aberto, feche-o.",
  longNames: (longest: number, maps: string): string =>
    `Um mapa com mais de ${longest} caracteres no nome só vale até recarregar: ${maps}.`,
  carry: "Leve para o celular ou para um wiki",
  save: "Salvar só os mapas da caçada",
  saveHint: "Um map_cache.dat de uns 170 KB.",
  ways: [
    ["Celular", "mande o arquivo por um chat, abra esta janela lá e toque em “Escolher arquivos”."],
    ["Wiki ou site", "ponha-o ao lado do index.html e, nos widgets, indique-o na opção maps."],
  ],
  forget: "Esquecer mapas",
  bringBack: "Trazer os mapas de volta",
  where: "Sem o jogo instalado?",
  why: "O terreno pertence à editora do jogo, e por isso não vem com esta página. Estes arquivos também servem:",
  sources: [
    [
      "map_cache.dat",
      "pasta db/ do rAthena. Escolha a pasta inteira para valerem também db/re/ e db/import/.",
    ],
    [".mcache", "pasta maps/re/ do Hercules."],
    [".fld2, .fld", "pasta fields/ do OpenKore, com ou sem .gz."],
    [".gat", "extraídos do jogo."],
  ],
};

const en: typeof pt = {
  standIn: "a sketch, not the real map",
  ornament: "real cells, invented scenery",

  lead: "Use your game's own maps",
  intro:
    "Choose the folder where the game is installed, or just its data.grf. It takes a few seconds, and nothing leaves your device.",
  introOnPhone:
    "The maps come from the installed game. On a computer, open this window and choose the game's folder; then save the maps, send the file over and choose it here.",
  pickFolder: "Choose the game's folder",
  pick: "Choose files",
  orDrop: "Or drop the folder on the page. The browser may speak of “uploading”, but nothing is sent.",
  looking: "Looking for the maps…",
  reading: (file) => `Reading ${file}…`,
  cancel: "Cancel",
  cancelled: "Cancelled. Nothing has changed.",
  empty: "This folder has none of the hunt's maps. Choose the one that holds data.grf.",
  status: (real, all) => `${real} of the hunt's ${all} maps have real terrain.`,
  which: "See which",
  real: "Real",
  missing: "Still stand-ins",
  maps: ["map", "maps"],
  none: (held) => `This file holds ${held}, none of the hunt's; the one you want is db/map_cache.dat.`,
  noneInArchive: "This GRF archive has none of the hunt's maps.",
  inArchive: (held) => `${held} of the hunt.`,
  other: (map) => `${map} is loaded, but is not one of the hunt's maps.`,
  one: (map) => `${map} is now real.`,
  some: (held, hunts) => `${held}, ${hunts} of the hunt's.`,
  list: (archives) => `As in the game, the first that has a map wins: ${archives}.`,
  listAlone: "Choose it together with the .grf archives, or choose the whole folder.",
  also: (maps) => `The same goes for ${maps}.`,
  finished: "The maps have been read. See the result under “Real maps”.",
  mayDiffer: "If another file has that map, its copy is used, and may not be your server's.",
  unreadable: "The file could not be read. If the game or its patcher is open, close it.",
  longNames: (longest, maps) =>
    `A map whose name has over ${longest} characters lasts only until you reload: ${maps}.`,
  carry: "Carry them to a phone or a wiki",
  save: "Save just the hunt's maps",
  saveHint: "A map_cache.dat of about 170 KB.",
  ways: [
    ["Phone", "send the file through a chat, open this window there and tap “Choose files”."],
    ["Wiki or site", "put it beside index.html and, for widgets, name it in the maps option."],
  ],
  forget: "Forget maps",
  bringBack: "Bring the maps back",
  where: "No game installed?",
  why: "The terrain belongs to the game's publisher, so it does not come with this page. These files will do too:",
  sources: [
    ["map_cache.dat", "rAthena's db/ folder. Choose the whole folder for db/re/ and db/import/ to count."],
    [".mcache", "Hercules's maps/re/ folder."],
    [".fld2, .fld", "OpenKore's fields/ folder, with or without .gz."],
    [".gat", "extracted from the game."],
  ],
};

export const TERRAIN_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
