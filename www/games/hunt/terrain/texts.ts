// What every visit may need; the dialog's own texts load with it.
import type { Texts } from "../../../kit/language.ts";

const pt = {
  standIn: "esboço, não é o mapa real",
  foreignFile: (page: string, site: string): string =>
    `O arquivo de mapas deve ficar em ${page} ou em ${site}.`,
  notDownloaded: (url: URL, cause: string): string => `Não foi possível baixar ${url} (${cause}).`,
};

const en: typeof pt = {
  standIn: "a sketch, not the real map",
  foreignFile: (page, site) => `The map file must be on ${page} or on ${site}.`,
  notDownloaded: (url, cause) => `Could not download ${url} (${cause}).`,
};

export const TERRAIN_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
