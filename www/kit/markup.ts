// Tables and text for pasting elsewhere. Whatever a user typed stays text in each form.

import { formatNumber } from "./format.ts";
import type { Lang } from "./language.ts";

export interface Table {
  head: string[];
  /** Numbers are put into the reader's format on the way out. */
  rows: (string | number)[][];
}

const entity = (character: string): string => `&#${character.codePointAt(0)};`;
const oneLine = (text: string): string => text.replace(/[\r\n]+/g, " ");

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, entity);

/** Entities also defuse links, templates, signatures, magic words and the marks that start a line. */
export const escapeWiki = (text: string): string =>
  oneLine(text).replace(/[&<>"'[\]{}|~=!]|_(?=_)|:(?=\S)|^[*#:; -]|(?<=ISBN|RFC|PMID)\s/g, entity);

/** BBCode has no escape that all forums share, so brackets become their full-width look-alikes. */
export const escapeBBCode = (text: string): string => text.replaceAll("[", "［").replaceAll("]", "］");

const CHAT_MARKS = /[@*~`|<>[\]\\#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\S)|^[-+/]|(?<=^\d+)\./gu;
const fullWidth = (mark: string): string => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);

/**
 * A name for Discord, WhatsApp or Telegram. They share no escape, so whatever could mention, format or
 * link becomes its full-width look-alike, which NFKC turns back.
 */
export const escapeChat = (text: string): string => oneLine(text).replace(CHAT_MARKS, fullWidth);

function cellsOf(
  table: Table,
  lang: Lang,
  asText: (text: string) => string,
): { head: string[]; rows: string[][] } {
  const cell = (value: string | number): string =>
    typeof value === "number" ? formatNumber(lang, value, 6) : asText(value);
  return { head: table.head.map(asText), rows: table.rows.map((row) => row.map(cell)) };
}

export function toWikiTable(table: Table, lang: Lang): string {
  const { head, rows } = cellsOf(table, lang, escapeWiki);
  return [
    // On a phone, smaller letters make four columns fit. Where a skin leaves less room, the table scrolls.
    '<div style="font-size: min(1em, 3.6vw); overflow-x: auto">',
    '{| class="wikitable"',
    `! ${head.join(" !! ")}`,
    ...rows.map((row) => `|-\n| ${row.join(" || ")}`),
    "|}",
    "</div>",
  ].join("\n");
}

function taggedTable(
  { head, rows }: ReturnType<typeof cellsOf>,
  tag: (name: string, content: string) => string,
): string {
  const line = (cells: string[], name: string): string =>
    tag("tr", cells.map((cell) => tag(name, cell)).join(""));
  return tag("table", `\n${[line(head, "th"), ...rows.map((row) => line(row, "td"))].join("\n")}\n`);
}

export const toHtmlTable = (table: Table, lang: Lang): string =>
  taggedTable(cellsOf(table, lang, escapeHtml), (name, content) => `<${name}>${content}</${name}>`);

export const toBBCodeTable = (table: Table, lang: Lang): string =>
  taggedTable(cellsOf(table, lang, escapeBBCode), (name, content) => `[${name}]${content}[/${name}]`);

/** Brazilian spreadsheets use a decimal comma, and so a semicolon between cells. */
export function toCsv(table: Table, lang: Lang): string {
  const cell = (value: string | number): string => {
    if (typeof value === "number") return formatNumber(lang, value, 9, false);
    // A leading apostrophe stops a spreadsheet from running the text as a formula.
    const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return [table.head, ...table.rows].map((row) => row.map(cell).join(lang === "en" ? "," : ";")).join("\r\n");
}
