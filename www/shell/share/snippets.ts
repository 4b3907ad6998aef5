// What an editor pastes. The fallback content is the present result, so it also stands alone.

import type { Lang } from "../../kit/language.ts";
import {
  escapeBBCode,
  escapeHtml,
  escapeWiki,
  toBBCodeTable,
  toHtmlTable,
  toWikiTable,
} from "../../kit/markup.ts";
import type { Summary, ViewName } from "../contract.ts";
import { linkTo } from "../link.ts";
import { TEXTS } from "../texts.ts";

export interface Embedding {
  site: URL;
  view: ViewName;
  lang: Lang;
  payload: string;
  summary: Summary;
}

export type Form = "wiki" | "html" | "iframe" | "bbcode";

export const scriptUrl = (site: URL): string => `${site.href}pkg/embed.js`;

export function snippet(form: Form, { site, view, lang, payload, summary }: Embedding): string {
  const { title, lines, table } = summary;
  const { openFull, unofficialShort } = TEXTS[lang];
  const link = linkTo(site, view, payload);
  const open = `<div class="bingo-book" data-view="${view}" data-lang="${lang}" data-scenario="${payload}">`;
  const script = `<script async src="${escapeHtml(scriptUrl(site))}"></script>`;
  const frameUrl = `${site.href}index.html?view=${view}&lang=${lang}&embed#${payload}`;
  const parts: Record<Form, (string | undefined)[]> = {
    wiki: [
      open,
      `'''${escapeWiki(title)}'''`,
      ...lines.map((line) => `\n${escapeWiki(line)}`),
      table ? toWikiTable(table, lang) : "\n",
      `${unofficialShort} [${link} ${openFull}]`,
      "</div>",
    ],
    html: [
      open,
      `<p><strong>${escapeHtml(title)}</strong></p>`,
      ...lines.map((line) => `<p>${escapeHtml(line)}</p>`),
      table && toHtmlTable(table, lang),
      `<p>${unofficialShort} <a href="${escapeHtml(link)}">${openFull}</a></p>`,
      "</div>",
      script,
    ],
    iframe: [
      `<iframe class="bingo-book" title="Bingo Book: ${escapeHtml(title)}" width="100%" height="900" frameborder="0" loading="lazy" allow="clipboard-write" src="${escapeHtml(frameUrl)}"></iframe>`,
      script,
    ],
    bbcode: [
      `[b]${escapeBBCode(title)}[/b]`,
      ...lines.map(escapeBBCode),
      table && toBBCodeTable(table, lang),
      `${unofficialShort} [url=${link}]${openFull}[/url]`,
    ],
  };
  return parts[form].filter(Boolean).join("\n");
}
