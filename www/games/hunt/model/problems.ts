import type {
  HuntProblem,
  MapFileProblem,
  MapProblem,
  OddsProblem,
  PartyProblem,
  RulesProblem,
  SearchProblem,
} from "#engine/all/bingo_book.js";
import type { ProblemTable } from "../../../kit/problems.ts";

const own: ProblemTable<HuntProblem | RulesProblem> = {
  "no-nukenin": () => "nenhum Nukenin está vivo",
  "nukenin-alive": (d) => `já existe um Nukenin vivo, em ${d.map}`,
  "wrong-map": (d) => `o Nukenin não sai de ${d.map}, e não pode morrer em ${d.got}`,
  "unknown-command": (d) => `comando desconhecido: "${d.got}"; o único é @forcenukenin`,
  "gm-level": (d) => `@forcenukenin exige nível de GM ${d.min}, e não ${d.got}`,
  "too-precise": (d) => `uma chance vai em porcentagem, com até duas casas decimais, e não ${d.got}`,
  "map-count": (d) => `um rank precisa de 1 a ${d.max} mapas, e não ${d.got}`,
  "repeated-map": (d) => `${d.map} aparece duas vezes na lista`,
  "thresholds-rise": (d) =>
    `no sorteio com dado único, a chance de ${d.rank} não pode passar da de ${d.lower}`,
  "nothing-spawns": () => "todas as chances são 0: nenhum Nukenin apareceria",
};

const partyProblems: ProblemTable<PartyProblem> = {
  "bad-place": (d) => `"${d.got}" não termina em uma célula; escreva 153, 150 ou cole a linha do /where`,
  "members-run-together": (d) => `"${d.got}" parece ter vários membros; separe-os com ponto e vírgula`,
  "party-size": (d) => `um grupo tem de 1 a ${d.max} membros, e não ${d.got}`,
  "repeated-name": (d) => `dois membros se chamam "${d.name}"`,
  "killer-not-in-party": (d) => `"${d.name}" não está no grupo`,
};

const mapProblems: ProblemTable<MapProblem> = {
  "bad-map-name": (d) => `"${d.got}" não é nome de mapa: use de 1 a ${d.max} letras, dígitos ou _ - @ #`,
  "unknown-map": (d) =>
    `nenhum mapa da caçada aparece em "${d.got}"${"suggestion" in d ? `; você quis dizer ${d.suggestion}?` : ""}`,
  "off-map": (d) => `${d.x}, ${d.y} fica fora de ${d.map} (0, 0 – ${d.right}, ${d.top})`,
  "atlas-busy": () => "um atlas não pode ser alterado de dentro da sua própria fonte",
  "bad-colour": (d) => `"${d.got}" não é uma cor como #a1b2c3`,
  "no-image-data": () => "este navegador não consegue desenhar o mapa",
  "corrupt-map": (d) =>
    `os dados de ${d.map} estão danificados: a verificação falhou ou não preenchem largura × altura`,
};

const mapFileProblems: ProblemTable<MapFileProblem> = {
  "grf-archive": () => "isto é um pacote GRF; abra-o em “Mapas reais” e use o arquivo salvo lá",
  "grf-version": (d) => `a versão ${d.got} do GRF não é aceita; só 0x102, 0x103, 0x200 e 0x300`,
  "corrupt-archive": () => "a lista de arquivos do pacote está danificada",
  "encrypted-archive": () => "o pacote é criptografado; peça um map_cache.dat à equipe do servidor",
  "encrypted-map": (d) => `${d.map} está criptografado neste pacote`,
  "alias-elsewhere": (d) =>
    `este pacote diz que ${d.map} usa o terreno de ${d.stored}, que não está nele; extraia ${d.stored}.gat e carregue-o como ${d.map}.gat`,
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

const oddsProblems: ProblemTable<OddsProblem> = {
  "s-overdue": () => "por estas regras, outro S já teria aparecido desde então",
  "last-s-ahead": () => "o último S não pode ser depois do início da previsão",
  "last-s-too-old": (d) => `o último S pode ser de até ${d.max} dias atrás`,
  "pity-and-last-s": () => "informe o contador do pity ou a hora do último S, não os dois",
  "sightings-and-counter": () => "informe o diário, o contador ou a hora do último S, mas só um deles",
  "too-many-sightings": (d) => `um diário guarda até ${d.max} anotações`,
  "sighting-ahead": () => "uma anotação não pode ser depois do início da previsão",
  "sighting-too-old": (d) => `uma anotação pode ser de até ${d.max} dias atrás`,
  "not-an-attempt": (d) => `não há tentativa neste minuto (são de hora em hora, ${d.schedule})`,
  "not-a-diary-time": () => "um diário guarda horas dos anos 2000 a 2199",
  "damaged-diary": () => "o diário está cortado ou danificado",
  "diary-too-long": (d) => `o arquivo de um diário tem até ${d.max} MB`,
  "unknown-zone": (d) => `"${d.got}" não é um fuso horário`,
};

const searchProblems: ProblemTable<SearchProblem> = {
  "map-too-big-to-search": (d) => `${d.map} tem ${d.width}×${d.height} células; a busca aceita até ${d.max}`,
  "no-ground": (d) => `${d.map} não tem nenhuma célula livre`,
  "routes-too-long": (d) => `as rotas passam de ${d.max} passos`,
};

export const huntProblems = {
  ...own,
  ...partyProblems,
  ...mapProblems,
  ...mapFileProblems,
  ...oddsProblems,
  ...searchProblems,
};
