// Numbers as people type them, in Brazilian or English style alike.
import { Refusal } from "./refusal.ts";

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
  if (text === "") throw new Refusal("Digite um número.", "Type a number.");
  throw new Refusal(
    `"${text}" não é um número inteiro. Escreva 1500 ou 1.500.`,
    `"${text}" is not a whole number. Write 1500 or 1,500.`,
  );
}

/** A percentage from 0 to 100. Takes `0,5`, `0.5` and `3%`. */
export function parseChance(typed: string): number {
  const text = tidy(typed).replace(/\s*%$/, "");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new Refusal(
      `"${text}" pode ser decimal ou milhar. Use até duas casas decimais.`,
      `"${text}" could be a decimal or thousands. Use up to two decimals.`,
    );
  }
  const value = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (value <= 100) return value;
  throw new Refusal(
    `"${text}" não é uma chance de 0 a 100%. Escreva 0,5 ou 3%.`,
    `"${text}" is not a chance from 0 to 100%. Write 0.5 or 3%.`,
  );
}
