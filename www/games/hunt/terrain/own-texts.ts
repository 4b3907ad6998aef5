// What can go wrong with keeping the visitor's maps.
import type { Texts } from "../../../kit/language.ts";

const pt = {
  newer: "Os mapas guardados vêm de um Bingo Book mais novo. Recarregue, ou esqueça-os em “Mapas reais”.",
  damaged: "Os mapas guardados estão danificados. Em “Mapas reais”, carregue-os de novo ou esqueça-os.",
  notStored: "O navegador não deixa guardar os mapas: valem até recarregar.",
  notForgotten: "O navegador não deixou apagar os mapas guardados.",
  newerBackup: "Os mapas deste arquivo vêm de um Bingo Book mais novo.",
  damagedBackup: "Os mapas deste arquivo estão danificados, e ficaram de fora.",
};

const en: typeof pt = {
  newer: "The stored maps come from a newer Bingo Book. Reload, or forget them under “Real maps”.",
  damaged: "The stored maps are damaged. Under “Real maps”, load them again or forget them.",
  notStored: "The browser will not store the maps: they last until you reload.",
  notForgotten: "The browser would not delete the stored maps.",
  newerBackup: "The maps in this file come from a newer Bingo Book.",
  damagedBackup: "The maps in this file are damaged, and were left out.",
};

export const OWN_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
