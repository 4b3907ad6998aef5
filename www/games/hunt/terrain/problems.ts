import type { MapFileProblem, MapProblem } from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

export const mapProblems: ProblemTable<MapFileProblem | MapProblem> = {
  "bad-map-name": (d) => `"${d.got}" não é nome de mapa: use de 1 a ${d.max} letras, dígitos ou _ - @ #`,
  "unknown-map": (d) =>
    `nenhum mapa da caçada aparece em "${d.got}"${"suggestion" in d ? `; você quis dizer ${d.suggestion}?` : ""}`,
  "grf-archive": () =>
    "isto é um pacote GRF; abra-o em um editor de GRF, extraia os arquivos .gat da pasta data e carregue esses",
  "file-too-big": () => "o arquivo passa do limite de 64 MB",
  "empty-file": () => "o arquivo está vazio",
  "html-page": () => "isto é uma página da web com nome de mapa; baixe de novo o arquivo bruto (raw)",
  "packed-archive": () => "isto é um ZIP, RAR ou 7z; descompacte e carregue os arquivos de dentro",
  "unknown-format": (d) =>
    `"${d.name}" não é um arquivo de mapa; carregue map_cache.dat, .mcache, .gat, .fld2 ou .fld2.gz`,
  "wrong-format": (d) => `o conteúdo não é o de um arquivo ${d.format}`,
  "unnamed-map": (d) => `"${d.name}" não diz de que mapa é; dê a ele o nome do mapa, como prt_fild02.gat`,
  "truncated-file": () => "o arquivo acaba antes dos seus dados: veio cortado ou é de outro tipo",
  "bad-map-size": (d) => `${d.map} diz ter ${d.width}×${d.height} células; um lado tem de 1 a ${d.max}`,
  "off-map": (d) => `${d.x}, ${d.y} fica fora de ${d.map} (0, 0 – ${d.right}, ${d.top})`,
  "atlas-busy": () => "um atlas não pode ser alterado de dentro da sua própria fonte",
  "atlas-memory": (d) => `os mapas carregados passam de ${d.max} MB`,
  "bad-colour": (d) => `"${d.got}" não é uma cor como #a1b2c3`,
  "no-image-data": () => "este navegador não consegue desenhar o mapa",
  "corrupt-map": (d) =>
    `os dados de ${d.map} estão danificados: a verificação falhou ou não preenchem largura × altura`,
  "gat-version": (d) => `a versão ${d.got} do .gat não é aceita; só 1.2 e 1.3`,
  "fld2-length": (d) => `${d.map} tem ${d.got} bytes, mas a largura e a altura pedem ${d.expected}`,
  "long-map-name": (d) => `${d.map} passa dos 12 caracteres que o map_cache.dat aceita em um nome`,
};
