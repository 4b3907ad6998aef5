// Words an error in the reader's language.
import type { BoundaryProblem, InputProblem, Shape } from "#engine/all/bingo_book.js";
import type { Lang, Texts } from "./language.ts";
import { Refusal } from "./refusal.ts";

/** The Portuguese for one of the engine's problem types. It must word every code, and no other. */
export type ProblemTable<P extends { code: string; details: object }> = {
  [Code in P["code"]]: (details: Extract<P, { code: Code }>["details"]) => string;
};

/** Any tables, merged. As a method, the entry lets each table ask for its own details. */
export type ProblemTexts = Record<string, { word(details: Record<string, string>): string }["word"]>;

interface Problem {
  code: string;
  path?: string;
  reason: string;
  details: Record<string, string>;
}

const SHAPES: Record<Exclude<Shape, "other">, string> = {
  whole: "um número inteiro",
  number: "um número",
  object: "um objeto { }",
  list: "uma lista [ ]",
  text: "um texto entre aspas",
  boolean: "true ou false",
  nothing: "nada",
};
const expected = (d: { shape: Shape; expected: string }): string =>
  d.shape === "other" ? d.expected : SHAPES[d.shape];

/** The codes that every game shares. */
const PORTUGUESE: ProblemTable<InputProblem | BoundaryProblem> = {
  missing: (d) => `está faltando; deveria ser ${expected(d)}`,
  "wrong-type": (d) => `deveria ser ${expected(d)}, e não ${d.got}`,
  "out-of-range": (d) =>
    "min" in d
      ? `deve ir de ${d.min} a ${d.max}, e não ${d.got}`
      : `${d.got} está fora do limite${d.got.startsWith("-") ? ": não pode ser negativo" : ""}`,
  "unknown-key": (d) =>
    `chave desconhecida; ${"suggestion" in d ? `você quis dizer "${d.suggestion}"?` : `as chaves aqui são ${d.options}`}`,
  "repeated-key": () => "esta chave aparece duas vezes",
  "unknown-choice": (d) => `deve ser um destes: ${d.options}; e não ${d.got}`,
  "input-too-big": () => "os dados são grandes ou aninhados demais",
  unreadable: () => "não foi possível ler este valor",
  "text-too-long": () => "o texto passa do limite de 1 MB",
  "json-cut": () => "o texto está vazio ou termina antes do fim do JSON",
  "bad-json": (d) => `JSON inválido na linha ${d.line}, coluna ${d.column}: ${d.text}`,
  "ambiguous-number": (d) =>
    `${d.got} pode ser decimal ou milhar; escreva sem separador de milhar e com até duas casas decimais`,
  "blank-name": () => "o nome não pode ficar em branco",
  "long-name": (d) => `um nome tem até ${d.max} caracteres, e este tem ${d.got}`,
  "control-in-name": () => "um nome não pode ter quebra de linha, tabulação nem outro caractere de controle",
  "not-a-save": () => "isto não é um jogo salvo deste tipo",
  "newer-version": (d) => `a versão ${d.got} vem de um Bingo Book mais novo; este lê até a ${d.max}`,
  "bad-dice": () => "o estado dos dados está danificado",
};

const TEXTS: Texts<{ notDownloaded: string; failed: string; line: string }> = {
  "pt-BR": {
    notDownloaded: "Parte da página não foi baixada. Confira a conexão e recarregue.",
    failed: "Algo deu errado",
    line: "linha",
  },
  en: {
    notDownloaded: "Part of the page did not download. Check the connection and reload.",
    failed: "Something went wrong",
    line: "line",
  },
};

/** A problem that may come from anywhere in a file or a link means nothing without its path. */
const NEEDS_PATH = ["missing", "wrong-type", "unknown-key", "unknown-choice", "repeated-key"];

/** What the engine found wrong, if the error is the engine's. */
export function problemsOf(error: unknown): Problem[] | undefined {
  return (error as { problems?: Problem[] } | undefined)?.problems;
}

/** Browsers give a failed download no code or class of its own, only their own words. */
const FAILED_DOWNLOAD = /Failed to fetch|NetworkError|Load failed|imported module|module script|HTTP \d/;

export const isFailedDownload = (error: unknown): boolean =>
  !(error instanceof Refusal) && !problemsOf(error) && FAILED_DOWNLOAD.test(String(error));

export function explainError(
  error: unknown,
  lang: Lang,
  gameTexts: ProblemTexts,
  withPaths: boolean,
): string[] {
  if (error instanceof Refusal) return [error.texts[lang]];
  const t = TEXTS[lang];
  const problems = problemsOf(error);
  if (!problems) return [isFailedDownload(error) ? t.notDownloaded : `${t.failed}: ${error}`];
  // The engine's own sentences are the English ones.
  const tables: Texts<ProblemTexts> = { "pt-BR": { ...PORTUGUESE, ...gameTexts }, en: {} };
  return problems.map(({ code, path, reason, details }) => {
    const text = tables[lang][code]?.(details) ?? reason;
    const place = code === "ambiguous-number" ? `${t.line} ${details.line}` : path;
    // A sentence may open with a map's name, whose case must stay.
    const sentence =
      place && (withPaths || NEEDS_PATH.includes(code))
        ? `${place}: ${text}`
        : text.replace(/^\p{Ll}(?![\w]*[_\d])/u, (c) => c.toUpperCase());
    return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
  });
}
