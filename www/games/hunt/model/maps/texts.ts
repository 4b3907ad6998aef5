// What can go wrong with fetching and keeping real maps.
import type { Texts } from "../../../../kit/language.ts";

const pt = {
  newer: "Os mapas guardados vêm de um Bingo Book mais novo. Recarregue, ou esqueça-os em “Mapas reais”.",
  damaged: "Os mapas guardados estão danificados. Em “Mapas reais”, carregue-os de novo ou esqueça-os.",
  notStored: "O navegador não deixa guardar os mapas: valem até recarregar.",
  notForgotten: "O navegador não deixou apagar os mapas guardados.",
  newerBackup: "Os mapas deste arquivo vêm de um Bingo Book mais novo.",
  damagedBackup: "Os mapas deste arquivo estão danificados, e ficaram de fora.",
  foreignFile: (page: string, site: string): string =>
    `O arquivo de mapas deve ficar em ${page} ou em ${site}.`,
  notDownloaded: (url: URL, cause: string): string => `Não foi possível baixar ${url} (${cause}).`,
};

const en: typeof pt = {
  newer: "The stored maps come from a newer Bingo Book. Reload, or forget them under “Real maps”.",
  damaged: "The stored maps are damaged. Under “Real maps”, load them again or forget them.",
  notStored: "The browser will not store the maps: they last until you reload.",
  notForgotten: "The browser would not delete the stored maps.",
  newerBackup: "The maps in this file come from a newer Bingo Book.",
  damagedBackup: "The maps in this file are damaged, and were left out.",
  foreignFile: (page, site) => `The map file must be on ${page} or on ${site}.`,
  notDownloaded: (url, cause) => `Could not download ${url} (${cause}).`,
};

export const MAP_FILE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
