import type { Texts } from "../../../../kit/language.ts";

const pt = {
  asText: "Para o chat",
  copyText: "Copiar texto",
  copyPicture: "Copiar imagem",
  savePicture: "Salvar imagem",
  copied: "Imagem copiada.",
  notCopied: "O navegador não deixou copiar a imagem. Use Salvar imagem.",
  pictureLabel: "O mapa com o grupo, e a mesma divisão do texto.",
  heading: (rank: string): string => `Nukenin Rank ${rank}`,
  range: (cells: string, metric: string): string => `Alcance: ${cells}, em ${metric} (medida suposta).`,
  metrics: { square: "quadrado", circle: "círculo" },
  source: "Simulação do Bingo Book, não oficial.",
  file: "divisao",
};

const en: typeof pt = {
  asText: "For a chat",
  copyText: "Copy text",
  copyPicture: "Copy picture",
  savePicture: "Save picture",
  copied: "Picture copied.",
  notCopied: "The browser would not copy the picture. Use Save picture.",
  pictureLabel: "The map with the party, and the same split as in the text.",
  heading: (rank) => `Rank ${rank} Nukenin`,
  range: (cells, metric) => `Range: ${cells}, as a ${metric} (an assumed measure).`,
  metrics: { square: "square", circle: "circle" },
  source: "An unofficial Bingo Book simulation.",
  file: "split",
};

export const VERDICT_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
