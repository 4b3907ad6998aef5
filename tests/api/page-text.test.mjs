// The page's reading of typed numbers, and its writing of text for other programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/run.mjs";

const contents = ["numbers", "format", "markup"]
  .map((name) => `export * from "./www/kit/${name}.ts";`)
  .join("");
const { outputFiles } = await build({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  format: "esm",
  write: false,
});
const { parseAmount, parseWhole, parseChance, formatChance, formatNumber, escapeChat, toCsv, toWikiTable } =
  await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

test("zeny reads as players write it", () => {
  const amounts = { "100k": 1e5, "1kk": 1e6, "1,5KK": 1.5e6, "1.1 k": 1100, "2kkk": 2e9, "600.000z": 6e5 };
  for (const [typed, zeny] of Object.entries(amounts)) assert.equal(parseAmount(typed), zeny, typed);
  for (const typed of ["k", "1.500k", "0,0001k", "-1k", "1k5", "1kkkk"])
    assert.throws(() => parseAmount(typed), { message: new RegExp(`^"${typed}"`) });
});

test("a whole number reads the same however it is grouped", () => {
  for (const typed of [
    "100000",
    "100.000",
    "100,000",
    " 100 000 ",
    "100\u00a0000",
    "100\u202f000",
    "100.000,00",
    "100,000.0",
    "１０００００",
    "+100000",
  ]) {
    assert.equal(parseWhole(typed), 100_000, typed);
  }
  for (const typed of ["", "1,5", "1.00.000", "1,000.000", "1.000.00", "0,500", "1e5", "10k", "9".repeat(20)])
    assert.throws(() => parseWhole(typed), /number/, typed);
});

test("a chance takes a comma, a point or a percent sign, and never guesses", () => {
  assert.deepEqual(["0,5", "0.5", ",5", "3%", " 3 % ", "100"].map(parseChance), [0.5, 0.5, 0.5, 3, 3, 100]);
  for (const typed of ["1.000", "1,000", "101", "-1", "", "1/2"])
    assert.throws(() => parseChance(typed), /chance|decimal/, typed);
});

test("only a certainty shows as 0% or 100%", () => {
  assert.deepEqual(
    [0, 1e-9, 0.5, 0.9996, 1].map((chance) => formatChance("pt-BR", chance)),
    ["0%", "< 0,1%", "50%", "> 99,9%", "100%"],
  );
});

test("tables keep text as text, and numbers in the reader's format", () => {
  const table = {
    head: ["a", "b"],
    rows: [
      ["=1+1", 1234.5],
      ['x;"y"', 2],
    ],
  };
  assert.equal(toCsv(table, "pt-BR"), 'a;b\r\n\'=1+1;1234,5\r\n"x;""y""";2');
  assert.match(
    toWikiTable({ head: ["a"], rows: [["{{x}}|"], [1234.5]] }, "en"),
    /\| &#123;&#123;x&#125;&#125;&#124;\n\|-\n\| 1,234\.5\n/,
  );
});

test("three decimals are never shown where they would read as thousands", () => {
  const shown = [15.0004, 1.003, 0.692, 1003, 1234.567].map((value) => formatNumber("pt-BR", value, 3));
  assert.deepEqual(shown, ["15", "1,0030", "0,692", "1.003", "1.234,567"]);
  assert.equal(formatNumber("en", 1.003, 3), "1.0030");
  assert.equal(formatNumber("pt-BR", 1.02684, 3), "1,0268");
  assert.equal(formatNumber("pt-BR", 1.003, 3, false), "1,003");
});

test("a name for a chat can't mention, format or link, and an ordinary one is left alone", () => {
  const names = [
    "@everyone",
    "**Ana**",
    "_Ana_",
    "~~x~~",
    "`x`",
    "||x||",
    "<@1>",
    "# Ana",
    "[a](http://b)",
    ":smile:",
  ];
  for (const name of names) {
    assert.doesNotMatch(escapeChat(name), /[@*_~`|<>#[\]]|:\S/, name);
    assert.equal(escapeChat(name).normalize("NFKC"), name);
  }
  for (const name of ["Dark_Ninja", "João-Zé", "Ana (2)", "O'Neil"]) assert.equal(escapeChat(name), name);
});
