// Numbers as people type them, in Brazilian or English style alike.
import type { Texts } from "./language.ts";
import { refusalFrom } from "./refusal.ts";

const pt = {
  blank: "Digite um número.",
  notWhole: (got: string): string => `"${got}" não é um número inteiro. Escreva 1500 ou 1.500.`,
  notAmount: (got: string): string => `"${got}" não é uma quantia inteira. Escreva 150.000, 150k ou 1,5kk.`,
  ambiguous: (got: string): string => `"${got}" pode ser decimal ou milhar. Use até duas casas decimais.`,
  notChance: (got: string): string => `"${got}" não é uma chance de 0 a 100%. Escreva 0,5 ou 3%.`,
};
const en: typeof pt = {
  blank: "Type a number.",
  notWhole: (got) => `"${got}" is not a whole number. Write 1500 or 1,500.`,
  notAmount: (got) => `"${got}" is not a whole amount. Write 150,000, 150k or 1.5kk.`,
  ambiguous: (got) => `"${got}" could be a decimal or thousands. Use up to two decimals.`,
  notChance: (got) => `"${got}" is not a chance from 0 to 100%. Write 0.5 or 3%.`,
};
const TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

const DECIMAL_OR_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const tidy = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace("−", "-")
    .trim();

/** Takes `100000`, `100.000`, `100,000`, `100 000` and `1.000,00`. */
export function parseWhole(typed: string): number {
  const text = tidy(typed);
  const match = /^([+-]?)(\d+|[1-9]\d{0,2}([., '’])\d{3}(?:\3\d{3})*)(?:([.,])0{1,2})?$/.exec(text);
  const value =
    match && (!match[3] || match[3] !== match[4]) ? Number(match[2]?.replace(/\D/g, "")) : Number.NaN;
  if (Number.isSafeInteger(value)) return match?.[1] === "-" && value ? -value : value;
  throw refusalFrom(TEXTS, (say) => (text === "" ? say.blank : say.notWhole(text)));
}

/** Zeny: a whole number, or one where each `k` is a thousand times, as in `100k` and `1,5kk`. */
export function parseAmount(typed: string): number {
  const text = tidy(typed).replace(/\s*z(eny)?$/i, "");
  const [, figure = "", thousands] = /^(.*?)\s*(k{1,3})$/i.exec(text) ?? [];
  if (!thousands) return parseWhole(text);
  if (DECIMAL_OR_THOUSANDS.test(figure)) throw refusalFrom(TEXTS, (say) => say.ambiguous(text));
  const isFigure = /^\d+([.,]\d+)?$/.test(figure);
  const value = isFigure ? Number(`${figure.replace(",", ".")}e${3 * thousands.length}`) : Number.NaN;
  if (Number.isSafeInteger(value)) return value;
  throw refusalFrom(TEXTS, (say) => say.notAmount(text));
}

/** A percentage from 0 to 100. Takes `0,5`, `0.5` and `3%`. */
export function parseChance(typed: string): number {
  const text = tidy(typed).replace(/\s*%$/, "");
  if (DECIMAL_OR_THOUSANDS.test(text)) throw refusalFrom(TEXTS, (say) => say.ambiguous(text));
  const value = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (value <= 100) return value;
  throw refusalFrom(TEXTS, (say) => say.notChance(text));
}
