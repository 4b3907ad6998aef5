import type { ProblemTexts } from "../../kit/problems.ts";

export const huntProblems: ProblemTexts = {
  "bad-map-name": (d) => `"${d.got}" não é nome de mapa: use de 1 a ${d.max} letras, dígitos ou _ - @ #`,
  "unknown-map": (d) =>
    `nenhum mapa da caçada aparece em "${d.got}"${d.suggestion ? `; você quis dizer ${d.suggestion}?` : ""}`,
  "bad-place": (d) => `"${d.got}" não termina em uma célula; escreva 153, 150 ou cole a linha do /where`,
  "members-run-together": (d) => `"${d.got}" parece ter vários membros; separe-os com ponto e vírgula`,
  "party-size": (d) => `um grupo tem de 1 a ${d.max} membros, e não ${d.got}`,
  "repeated-name": (d) => `dois membros se chamam "${d.name}"`,
  "killer-not-in-party": (d) => `"${d.name}" não está no grupo`,
  "no-nukenin": () => "nenhum Nukenin está vivo",
  "nukenin-alive": (d) => `já existe um Nukenin vivo, em ${d.map}`,
  "wrong-map": (d) => `o Nukenin não sai de ${d.map}, e não pode morrer em ${d.got}`,
  "unknown-command": (d) => `comando desconhecido: "${d.got}"; o único é @forcenukenin`,
  "gm-level": (d) => `@forcenukenin exige nível de GM ${d.min}, e não ${d.got}`,
  "too-precise": (d) => `uma chance vai em porcentagem, com até duas casas decimais, e não ${d.got}`,
  "map-count": (d) => `um rank precisa de 1 a ${d.max} mapas, e não ${d.got}`,
  "repeated-map": (d) => `${d.map} aparece duas vezes na lista`,
  "thresholds-rise": (d) => `no sorteio por faixas, a chance de ${d.rank} não pode passar da de ${d.lower}`,
  "nothing-spawns": () => "todas as chances são 0: nenhum Nukenin apareceria",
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
  "corrupt-map": (d) =>
    `os dados de ${d.map} estão danificados: a verificação falhou ou não preenchem largura × altura`,
  "gat-version": (d) => `a versão ${d.got} do .gat não é aceita; só 1.2 e 1.3`,
  "fld2-length": (d) => `${d.map} tem ${d.got} bytes, mas a largura e a altura pedem ${d.expected}`,
  "long-map-name": (d) => `${d.map} passa dos 12 caracteres que o map_cache.dat aceita em um nome`,
};
