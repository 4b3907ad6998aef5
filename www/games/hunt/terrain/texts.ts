// What every visit may need; the dialog's own texts load with it.
import type { Texts } from "../../../kit/language.ts";

const pt = {
  standIn: "esboço, não é o mapa real",
  newerStore: "Os mapas guardados vêm de um Bingo Book mais novo.",
  foreignFile: (page: string, site: string): string =>
    `O arquivo de mapas deve ficar em ${page} ou em ${site}.`,
  notDownloaded: (url: URL, cause: string): string => `Não foi possível baixar ${url} (${cause}).`,
  notStored: "O navegador não deixa guardar os mapas: valem até recarregar.",
  longNames: (longest: number, maps: string): string =>
    `Um mapa com mais de ${longest} caracteres no nome só vale até recarregar: ${maps}.`,
};

const en: typeof pt = {
  standIn: "a sketch, not the real map",
  newerStore: "The stored maps come from a newer Bingo Book.",
  foreignFile: (page, site) => `The map file must be on ${page} or on ${site}.`,
  notDownloaded: (url, cause) => `Could not download ${url} (${cause}).`,
  notStored: "The browser will not store the maps: they last until you reload.",
  longNames: (longest, maps) =>
    `A map whose name has over ${longest} characters lasts only until you reload: ${maps}.`,
};

export const TERRAIN_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
