import type { Texts } from "../../kit/language.ts";

const pt = {
  empty: "Nada ainda. Um cenário é guardado aqui sozinho, na primeira mudança que você fizer.",
  new: "Novo",
  newIn: (game: string) => `Novo cenário: ${game}`,
  showing: "aberto",
  notStored: "não guardado",
  undated: "da versão anterior",
  options: (name: string) => `Opções de ${name}`,
  name: "Nome",
  copy: "Duplicar",
  copyNote: "cópia",
  copied: (name: string) => `Criado: ${name}.`,
  download: "Baixar",
  delete: "Apagar",
  deleted: (name: string) => `${name} foi para a lixeira.`,
  bin: (count: number) => `Lixeira (${count})`,
  restore: "Recuperar",
  emptyBin: "Esvaziar a lixeira",
  emptyBinSure: (count: number) =>
    `Apagar de vez ${count === 1 ? "1 cenário" : `${count} cenários`}? Isto não se desfaz.`,
  emptyBinYes: "Apagar de vez",
  cancel: "Cancelar",
  everything: "Levar para outro aparelho",
  everythingHint: "Um só arquivo com cenários, diário, mapas e preferências. Importar só acrescenta.",
  mayBeCleared:
    "Tudo fica só neste navegador, que pode apagar os dados de um site. Exporte de vez em quando.",
  failing:
    "O armazenamento do navegador está cheio ou bloqueado. Exporte tudo antes de fechar esta aba. Se estiver cheio, apague cenários e esvazie a lixeira.",
  export: "Exportar tudo",
  import: "Importar",
  imported: (count: number): string =>
    `Arquivo importado: ${["nenhum cenário novo", "1 cenário novo"][count] ?? `${count} cenários novos`}.`,
  opened: "Cenário aberto.",
  blankName: "O nome não pode ficar em branco.",
  longName: (max: number) => `Um nome tem até ${max} caracteres.`,
  gone: "Outra aba já apagou ou recuperou este cenário.",
  newerBackup: "Este arquivo vem de um Bingo Book mais novo. Recarregue a página para atualizar.",
  partLeftOut: "Os mapas ficaram fora do arquivo; o resto está nele.",
  unknownFile: (name: string) => `${name} não é um cenário, nem um arquivo que esta seção leia.`,
};

const en: typeof pt = {
  empty: "Nothing yet. A scenario is stored here by itself, at the first change that you make.",
  new: "New",
  newIn: (game) => `New scenario: ${game}`,
  showing: "open",
  notStored: "not stored",
  undated: "from the earlier version",
  options: (name) => `Options for ${name}`,
  name: "Name",
  copy: "Duplicate",
  copyNote: "copy",
  copied: (name) => `Made: ${name}.`,
  download: "Download",
  delete: "Delete",
  deleted: (name) => `${name} went to the bin.`,
  bin: (count) => `Bin (${count})`,
  restore: "Restore",
  emptyBin: "Empty the bin",
  emptyBinSure: (count) =>
    `Delete ${count === 1 ? "1 scenario" : `${count} scenarios`} for good? This cannot be undone.`,
  emptyBinYes: "Delete for good",
  cancel: "Cancel",
  everything: "Move to another device",
  everythingHint: "One file with scenarios, diary, maps and preferences. Importing only adds.",
  mayBeCleared: "All of it is in this browser alone, which may clear a site's data. Export now and then.",
  failing:
    "The browser's storage is full or blocked. Export everything before you close this tab. If it is full, delete scenarios and empty the bin.",
  export: "Export everything",
  import: "Import",
  imported: (count) =>
    `File imported: ${["no new scenarios", "1 new scenario"][count] ?? `${count} new scenarios`}.`,
  opened: "Scenario opened.",
  blankName: "The name cannot be blank.",
  longName: (max) => `A name has up to ${max} characters.`,
  gone: "Another tab has already deleted or restored this scenario.",
  newerBackup: "This file comes from a newer Bingo Book. Reload the page to update.",
  partLeftOut: "The maps were left out of the file; the rest is in it.",
  unknownFile: (name) => `${name} is neither a scenario nor a file that this section reads.`,
};

export const LIST_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
