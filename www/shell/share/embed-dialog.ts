// The present scenario as something to paste into a wiki, a site or a forum.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, segmented } from "../../kit/controls.ts";
import { formatNumber } from "../../kit/format.ts";
import { copyText, download, selectAll } from "../../kit/transfer.ts";
import type { Options } from "../contract.ts";
import { toPayload } from "../scenario.ts";
import { TEXTS } from "../texts.ts";
import type { Widget } from "../widget.ts";
import { type Embedding, type Form, scriptUrl, snippet } from "./snippets.ts";
import { isLocal, SHARE_TEXTS } from "./texts.ts";

const FORMS = [
  ["wiki", "MediaWiki"],
  ["html", "HTML"],
  ["iframe", "iframe"],
  ["bbcode", "BBCode"],
] as const;

function staticPreview({ summary: { title, lines, table }, lang }: Embedding): TemplateResult {
  const cell = (value: string | number): TemplateResult =>
    html`<td>${typeof value === "number" ? formatNumber(lang, value, 6) : value}</td>`;
  return html`<div class="card">
    <strong>${title}</strong>${lines.map((line) => html`<p>${line}</p>`)}
    ${
      table &&
      html`<div class="scroll" tabindex="0" role="group" aria-label=${title}>
        <table>
          <thead>
            <tr>
              ${table.head.map((name) => html`<th>${name}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${table.rows.map(
              (row) =>
                html`<tr>
                  ${row.map(cell)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>`
    }
  </div>`;
}

export async function openEmbedDialog(widget: Widget): Promise<void> {
  const { view, lang, site } = widget;
  if (!view) return;
  const text = SHARE_TEXTS[lang];
  const summary = view.summary();
  const embedding: Embedding = {
    site,
    view: widget.viewName,
    lang,
    summary,
    payload: await toPayload(widget.scenario("link")),
  };
  const options: Options = { lang, scenario: embedding.payload, theme: widget.dark ? "dark" : "light" };
  const previewElement = document.createElement("div");
  const preview = await widget.setting.mountGuest?.(previewElement, options);
  const savePicture = (): void =>
    view.picture?.().toBlob((png) => png && download(png, `bingo-book-${embedding.view}.png`, "image/png"));
  let form: Form = "wiki";

  widget.dialog({
    title: TEXTS[lang].embed,
    closed: () => preview?.destroy(),
    content: () => {
      const code = snippet(form, embedding);
      const choose = (chosen: Form): void => {
        form = chosen;
      };
      return html`${segmented(widget, {
        label: text.form,
        hideLabel: true,
        value: form,
        choices: FORMS,
        change: choose,
      })}
        <p class="hint">
          ${text.hints[form]}
          ${form === "wiki" ? html`<code>mw.loader.load("${scriptUrl(site)}");</code>` : nothing}
        </p>
        <label class="field"
          ><span class="label">${text.snippet}</span>
          <textarea
            class="code"
            rows="6"
            readonly
            data-field="snippet"
            .value=${code}
            @focus=${selectAll}
          ></textarea>
        </label>
        <div class="row">
          ${button(widget, {
            label: text.copy,
            icon: "copy",
            kind: "primary",
            press: () => copyText(widget, code),
          })}
          ${
            view.picture
              ? button(widget, { name: "picture", label: text.picture, icon: "save", press: savePicture })
              : nothing
          }
        </div>
        ${isLocal(site) ? html`<p class="note">${text.local}</p>` : nothing}
        ${
          form === "bbcode"
            ? nothing
            : html`<h3>${text.preview}</h3>
                ${previewElement}`
        }
        ${
          form === "iframe"
            ? nothing
            : html`<h3>${form === "bbcode" ? text.preview : text.fallback}</h3>
                ${staticPreview(embedding)}`
        }`;
    },
  });
}
