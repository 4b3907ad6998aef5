import type { MapFileProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

export const mapFileProblems: ProblemTable<MapFileProblem> = {
  "grf-archive": () => "isto é um pacote GRF; abra-o em “Mapas reais” e use o arquivo salvo lá",
  "grf-version": (d) => `a versão ${d.got} do GRF não é aceita; só 0x102, 0x103, 0x200 e 0x300`,
  "corrupt-archive": () => "a lista de arquivos do pacote está danificada",
  "encrypted-archive": () => "o pacote é criptografado; peça um map_cache.dat à equipe do servidor",
  "encrypted-map": (d) => `${d.map} está criptografado neste pacote`,
  "entry-too-big": (d) => `${d.map} passa do limite de 64 MB`,
  "table-too-big": (d) => `a lista de arquivos do pacote passa do limite de ${d.max} MB`,
  "missing-archive": (d) => `o pacote ${d.name} está na lista, mas não entre os arquivos`,
  "unlisted-archive": (d) => `o pacote ${d.name} não está na lista, e por isso ficou de fora, como no jogo`,
  "odd-entries": (d) =>
    `entradas ignoradas por nome ou tamanho estranho: ${d.count}, a começar por "${d.first}"`,
  "unreadable-file": () =>
    "não foi possível ler o arquivo; se o jogo ou o atualizador estiver aberto, feche-o",
  cancelled: () => "a leitura foi cancelada",
  "file-too-big": () => "o arquivo passa do limite de 64 MB",
  "empty-file": () => "o arquivo está vazio",
  "html-page": () => "isto é uma página da web com nome de mapa; baixe de novo o arquivo bruto (raw)",
  "packed-archive": () => "isto é um ZIP, RAR ou 7z; descompacte e carregue os arquivos de dentro",
  "unknown-format": (d) =>
    `"${d.name}" não é um arquivo de mapa; carregue .grf, map_cache.dat, .mcache, .gat, .fld2 ou .fld`,
  "wrong-format": (d) => `o conteúdo não é o de um arquivo ${d.format}`,
  "unnamed-map": (d) => `"${d.name}" não diz de que mapa é; dê a ele o nome do mapa, como prt_fild02.gat`,
  "truncated-file": () => "o arquivo acaba antes dos seus dados: veio cortado ou é de outro tipo",
  "bad-map-size": (d) => `${d.map} diz ter ${d.width}×${d.height} células; um lado tem de 1 a ${d.max}`,
  "atlas-memory": (d) => `os mapas carregados passam de ${d.max} MB`,
  "gat-version": (d) => `a versão ${d.got} do .gat não é aceita; só 1.2 e 1.3`,
  "fld2-length": (d) => `${d.map} tem ${d.got} bytes, mas a largura e a altura pedem ${d.expected}`,
  "long-map-name": (d) => `${d.map} passa dos 12 caracteres que o map_cache.dat aceita em um nome`,
};
