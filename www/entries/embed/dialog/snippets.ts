// What an editor pastes. The fallback content is the present result, so it also stands alone.
import type { Lang } from "../../../kit/language.ts";
import {
  escapeBBCode,
  escapeHtml,
  escapeWiki,
  toBBCodeTable,
  toHtmlTable,
  toWikiTable,
} from "../../../kit/markup.ts";
import type { Options, Summary } from "../../../shell/contract.ts";
import { TEXTS } from "../../../shell/texts.ts";
import { isPart } from "../catalog.ts";
import { pageAddress, type Standing } from "../standing.ts";
import { GUEST_TEXTS } from "../texts.ts";

export type Embedding = (Standing & { summary: Summary }) | { options: Options; figureText: string };

export type Form = "wiki" | "html" | "iframe" | "bbcode";

export const scriptUrl = (site: URL): string => `${site.href}pkg/embed.js`;

const scriptTag = (site: URL): string => `<script async src="${escapeHtml(scriptUrl(site))}"></script>`;

/** Braces, brackets and bars become entities too, since a wiki reads its markup inside attributes. */
function attributes(options: Options): string {
  const quoted = (value = ""): string =>
    value.replace(/[&<>"'[\]{}|~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const pairs = Object.entries(options).map(([name, value]) => ` data-${name}="${quoted(value)}"`);
  return `class="bingo-book"${pairs.join("")}`;
}

function figureSnippet(form: Form, site: URL, options: Options, text: string): string {
  if (form === "bbcode") return escapeBBCode(text);
  const span = (content: string): string => `<span ${attributes(options)}>${content}</span>`;
  return form === "wiki" ? span(escapeWiki(text)) : `${span(escapeHtml(text))}\n${scriptTag(site)}`;
}

export function snippet(form: Form, site: URL, lang: Lang, embedding: Embedding): string {
  if ("figureText" in embedding)
    return figureSnippet(form, site, { ...embedding.options, lang }, embedding.figureText);
  const { view, options, link, summary } = embedding;
  const { title, lines, table } = summary;
  const { openFull, unofficialShort } = TEXTS[lang];
  const unofficial = isPart(view) ? GUEST_TEXTS[lang].unofficialTool : unofficialShort;
  // A part sits under the article's own heading.
  const titled = (markup: string): string | undefined => (isPart(view) ? undefined : markup);
  const open = `<div ${attributes({ view, lang, ...options })}>`;
  const frameUrl = pageAddress(site, view, { lang, ...options }, "&embed");
  const parts: Record<Form, (string | undefined)[]> = {
    wiki: [
      open,
      titled(`'''${escapeWiki(title)}'''`),
      ...lines.map((line) => `\n${escapeWiki(line)}`),
      table ? toWikiTable(table, lang) : "\n",
      `${unofficial} [${link} ${openFull}]`,
      "</div>",
    ],
    html: [
      open,
      titled(`<p><strong>${escapeHtml(title)}</strong></p>`),
      ...lines.map((line) => `<p>${escapeHtml(line)}</p>`),
      table && toHtmlTable(table, lang),
      `<p>${unofficial} <a href="${escapeHtml(link)}">${openFull}</a></p>`,
      "</div>",
      scriptTag(site),
    ],
    iframe: [
      `<iframe class="bingo-book" title="Bingo Book: ${escapeHtml(title)}" width="100%" height="${isPart(view) ? 480 : 900}" frameborder="0" loading="lazy" allow="clipboard-write" src="${escapeHtml(frameUrl)}"></iframe>`,
      scriptTag(site),
    ],
    bbcode: [
      `[b]${escapeBBCode(title)}[/b]`,
      ...lines.map(escapeBBCode),
      table && toBBCodeTable(table, lang),
      `${unofficial} [url=${link}]${openFull}[/url]`,
    ],
  };
  return parts[form].filter(Boolean).join("\n");
}
