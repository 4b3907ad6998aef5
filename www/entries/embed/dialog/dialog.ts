// The present scenario, or a part of it, as something to paste into a wiki, a site or a forum.
import { html, nothing, type TemplateResult } from "lit-html";
import type { PartSource } from "../../../games/hunt/features/explainers/explainer.ts";
import { RANKS } from "../../../games/hunt/model/state.ts";
import { button, segmented, selectField } from "../../../kit/controls.ts";
import { formatNumber } from "../../../kit/format.ts";
import type { Lang } from "../../../kit/language.ts";
import { copyText, download, selectAll } from "../../../kit/transfer.ts";
import type { Options, Summary } from "../../../shell/contract.ts";
import { toPayload } from "../../../shell/scenario.ts";
import { isLocal, SHARE_TEXTS } from "../../../shell/share/texts.ts";
import { TEXTS } from "../../../shell/texts.ts";
import type { Widget } from "../../../shell/widget.ts";
import { PARTS } from "../catalog.ts";
import { Preview, siteMaps } from "./preview.ts";
import { type Form, scriptUrl, snippet } from "./snippets.ts";
import { EMBED_TEXTS } from "./texts.ts";

const FORMS = [
  ["wiki", "MediaWiki"],
  ["html", "HTML"],
  ["iframe", "iframe"],
  ["bbcode", "BBCode"],
] as const;

/** Beside the names of views, in the list of what to embed. */
const FIGURE = "figure";

function staticPreview({ title, lines, table }: Summary, lang: Lang): TemplateResult {
  const cell = (value: string | number): TemplateResult =>
    html`<td>${typeof value === "number" ? formatNumber(lang, value, 6) : value}</td>`;
  return html`${lines.map((line) => html`<p>${line}</p>`)}
    ${
      table &&
      html`<div class="scroll" tabindex="0" role="group" aria-label=${title}>
        <table>
          <thead>
            <tr>${table.head.map((name) => html`<th>${name}</th>`)}</tr>
          </thead>
          <tbody>
            ${table.rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}
          </tbody>
        </table>
      </div>`
    }`;
}

/** For each part, the options under which it starts as the view on show stands. */
async function partStarts(view: PartSource, scenario: string): Promise<Record<string, Options>> {
  const startOf = async (part: string): Promise<[string, Options]> => {
    const start = view.startOfPart?.(part);
    if (!start) return [part, { scenario }];
    return [
      part,
      "options" in start ? start.options : { scenario: await toPayload({ view: "split", ...start }) },
    ];
  };
  return Object.fromEntries(await Promise.all(Object.keys(PARTS.views).map(startOf)));
}

export async function openEmbedDialog(widget: Widget): Promise<void> {
  const { view, viewName, lang, site } = widget;
  if (!view) return;
  widget.checkSettled();
  const text = EMBED_TEXTS[lang];
  const isHunt = widget.gameName === "hunt";
  const [scenario, maps] = await Promise.all([toPayload(widget.scenario("link")), isHunt && siteMaps(site)]);
  const starts = await partStarts(view as PartSource, scenario);
  const chosen = { what: viewName, rank: "", figure: "perDay.S" };
  let form: Form = "wiki";

  const options = (): Options => {
    const { what, rank, figure } = chosen;
    if (what === FIGURE) return { lang, scenario, figure };
    return {
      lang,
      ...(starts[what] ?? { scenario }),
      view: what,
      ...maps,
      ...(what === "spawn-maps" && { rank }),
    };
  };
  // Each is kept until the dialog closes, with what was changed in it.
  const previews = new Map<string, Preview>();
  const previewOfChosen = (): Preview => {
    const key = JSON.stringify(options());
    const known = previews.get(key) ?? new Preview(widget, options());
    previews.set(key, known);
    return known;
  };
  let preview = previewOfChosen();
  const choose = (change: Partial<typeof chosen>): void => {
    Object.assign(chosen, change);
    if (chosen.what === FIGURE && form === "iframe") form = "html";
    preview = previewOfChosen();
  };

  const choosers = (): TemplateResult =>
    html`<div class="fields" .style=${"--field-width:240px"}>
      ${selectField(widget, {
        name: "embed-what",
        label: text.what,
        value: chosen.what,
        choices: [
          [viewName, text.whole(widget.catalog.title(viewName, lang))],
          ...Object.entries(PARTS.views).map(([name, titles]) => [name, titles[lang]] as const),
          [FIGURE, text.figure],
        ],
        change: (what) => choose({ what }),
      })}
      ${
        chosen.what === "spawn-maps"
          ? segmented(widget, {
              name: "embed-rank",
              label: "Rank",
              value: chosen.rank,
              choices: [["", text.allRanks], ...RANKS.map((rank) => [rank, rank] as const)],
              change: (rank) => choose({ rank }),
            })
          : nothing
      }
      ${
        chosen.what === FIGURE
          ? selectField(widget, {
              name: "embed-figure",
              label: text.whichFigure,
              value: chosen.figure,
              choices: Object.entries(text.figures),
              change: (figure) => choose({ figure }),
            })
          : nothing
      }
    </div>`;

  const savePicture = (): void =>
    view.picture?.().toBlob((png) => png && download(png, `bingo-book-${viewName}.png`, "image/png"));

  const copy = async (): Promise<void> => {
    const embedding = await preview.settled();
    if (embedding) await copyText(widget, snippet(form, site, lang, embedding));
  };

  const codePart = (code: string | undefined): TemplateResult =>
    html`<label class="field"
        ><span class="label">${text.snippet}</span>
        <textarea
          class="code"
          rows="5"
          readonly
          data-field=${code ? "snippet" : nothing}
          placeholder=${preview.problem ? "" : text.loading}
          .value=${code ?? ""}
          @focus=${selectAll}
        ></textarea>
      </label>
      <div class="row">
        ${button(widget, {
          label: text.copy,
          icon: "copy",
          kind: "primary",
          disabled: !code,
          press: () => copy().catch(widget.fail),
        })}
        ${
          view.picture && chosen.what === viewName
            ? button(widget, { name: "picture", label: text.picture, icon: "save", press: savePicture })
            : nothing
        }
      </div>`;

  widget.dialog({
    title: TEXTS[lang].embed,
    closed() {
      for (const each of previews.values()) each.destroy();
    },
    content() {
      const { embedding, element, problem } = preview;
      const isAdjustable = [viewName, "payout", "s-chance"].includes(chosen.what);
      return html`${isHunt ? choosers() : nothing}
        ${segmented(widget, {
          label: text.form,
          hideLabel: true,
          value: form,
          choices: FORMS.filter(([name]) => name !== "iframe" || chosen.what !== FIGURE),
          change(picked) {
            form = picked;
          },
        })}
        <p class="hint">
          ${text.hints[form]}
          ${form === "wiki" ? html`<code>mw.loader.load("${scriptUrl(site)}");</code>` : nothing}
        </p>
        ${codePart(embedding && snippet(form, site, lang, embedding))}
        ${isLocal(site) ? html`<p class="note">${SHARE_TEXTS[lang].local}</p>` : nothing}
        <h3>${text.preview}</h3>
        ${problem ? html`<p class="note error" role="alert">${problem}</p>` : nothing}
        ${isAdjustable ? html`<p class="hint">${text.previewHint}</p>` : nothing}
        <div data-part="preview">${element}</div>
        ${
          embedding && form !== "iframe"
            ? html`<h3>${text.fallback}</h3>
                <div class="card">
                  ${"summary" in embedding ? staticPreview(embedding.summary, lang) : embedding.figureText}
                </div>`
            : nothing
        }
        ${isHunt ? html`<p><a href="${site.href}pkg/demo.html" target="_blank">${text.demo}</a></p>` : nothing}`;
    },
  });
}
