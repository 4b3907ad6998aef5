// Makes the demo page from the demo article's wikitext. It knows only the markup that the article uses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";

/** @param {string} name */
export const demoSource = (name) => readFileSync(join(ROOT, "www/entries/demo", name), "utf8").trim();

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @param {string} parameters as in `view=payout|rank=S|fallback=Text` */
function widget(parameters) {
  const { fallback, ...options } = Object.fromEntries(parameters.split("|").map((pair) => pair.split("=")));
  const attributes = Object.entries(options).map(([name, value]) => ` data-${name}="${value}"`);
  return `<div class="bingo-book"${attributes.join("")}>${fallback}</div>`;
}

/** @param {string} wikitext */
const toHtml = (wikitext) =>
  escaped(wikitext)
    .replace(/^(?!==|\*|\{\{Bingo Book\|).+/gm, "<p>$&</p>")
    .replace(/^== (.+) ==$/gm, "<h2>$1</h2>")
    .replace(/(^\* .+\n?)+/gm, (list) => `<ul>\n${list.replace(/^\* (.+)/gm, "<li>$1</li>")}</ul>`)
    .replace(/'''(.+?)'''/g, "<b>$1</b>")
    .replace(
      /\{\{Bingo Book figure\|(.+?)\|(.+?)\}\}/g,
      '<span class="bingo-book" data-figure="$1">$2</span>',
    )
    .replace(/\{\{Bingo Book\|(.+?)\}\}/g, (_, parameters) => widget(parameters));

export function demoPage() {
  const article = demoSource("article.wiki");
  const sources = {
    "MediaWiki:Common.js (troque o endereço pelo seu)":
      'mw.loader.load("https://example.org/bingo-book/pkg/embed.js");',
    "Predefinição:Bingo Book": demoSource("template.wiki"),
    "Predefinição:Bingo Book figure": demoSource("figure-template.wiki"),
    "O texto do artigo": article,
  };
  const folds = Object.entries(sources).map(
    ([name, source]) =>
      `<details><summary>${name}</summary><pre tabindex="0">${escaped(source)}</pre></details>`,
  );
  return demoSource("page.html")
    .replace(/<!-- The build puts article.*?-->/, () => toHtml(article))
    .replace(/<!-- The build puts the sources.*?-->/, () => folds.join("\n"));
}
