// Words an error in the reader's language.
import type { Lang } from "./language.ts";
import { Refusal } from "./refusal.ts";

/** For each error code, its sentence from the problem's details. */
export type ProblemTexts = Record<string, (details: Record<string, string>) => string>;

interface Problem {
  code: string;
  path?: string;
  message: string;
  details: Record<string, string>;
}

const KINDS: Record<string, string> = {
  "a whole number": "um número inteiro",
  "a number": "um número",
  "an object": "um objeto { }",
  "a list": "uma lista [ ]",
  text: "um texto entre aspas",
  "true or false": "true ou false",
  nothing: "nada",
};
const kind = (expected = ""): string => KINDS[expected] ?? expected;

/** The codes that every game shares. */
const PORTUGUESE: ProblemTexts = {
  missing: (d) => `está faltando; deveria ser ${kind(d.expected)}`,
  "wrong-type": (d) => `deveria ser ${kind(d.expected)}, e não ${d.got}`,
  "out-of-range": (d) =>
    d.min
      ? `deve ir de ${d.min} a ${d.max}, e não ${d.got}`
      : `${d.got} está fora do limite${d.got?.startsWith("-") ? ": não pode ser negativo" : ""}`,
  "unknown-key": (d) =>
    `chave desconhecida; ${d.suggestion ? `você quis dizer "${d.suggestion}"?` : `as chaves aqui são ${d.options}`}`,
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

/** A problem that may come from anywhere in a file or a link means nothing without its path. */
const NEEDS_PATH = ["missing", "wrong-type", "unknown-key", "unknown-choice", "repeated-key"];

/** What the engine found wrong, if the error is the engine's. */
export function problemsOf(error: unknown): Problem[] | undefined {
  return (error as { problems?: Problem[] } | undefined)?.problems;
}

export function explainError(
  error: unknown,
  lang: Lang,
  gameTexts: ProblemTexts,
  withPaths: boolean,
): string[] {
  if (error instanceof Refusal) return [error.texts[lang]];
  const problems = problemsOf(error);
  if (!problems && /fetch|import|load|HTTP \d/i.test(String(error))) {
    return [
      lang === "en"
        ? "Part of the page did not download. Check the connection and reload."
        : "Parte da página não foi baixada. Confira a conexão e recarregue.",
    ];
  }
  if (!problems) return [`${lang === "en" ? "Something went wrong" : "Algo deu errado"}: ${error}`];
  return problems.map(({ code, path, message, details }) => {
    const english = path ? message.slice(path.length + 2) : message;
    const text = lang === "en" ? english : ((gameTexts[code] ?? PORTUGUESE[code])?.(details) ?? english);
    const place = lang === "en" ? path : path?.replace(/^line /, "linha ");
    // A sentence may open with a map's name, whose case must stay.
    const sentence =
      place && (withPaths || NEEDS_PATH.includes(code))
        ? `${place}: ${text}`
        : text.replace(/^\p{Ll}(?![\w]*[_\d])/u, (c) => c.toUpperCase());
    return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
  });
}
