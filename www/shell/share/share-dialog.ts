// The scenario as a link, or as a file.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, fileButton } from "../../kit/controls.ts";
import { copyText, download, selectAll } from "../../kit/transfer.ts";
import { linkTo } from "../link.ts";
import { toFile, toPayload } from "../scenario.ts";
import { openOwnFile } from "../scenarios/files.ts";
import { TEXTS } from "../texts.ts";
import type { Widget } from "../widget.ts";
import { nameOf } from "../work/names.ts";
import type { Work } from "../work.ts";
import { isLocal, SHARE_TEXTS } from "./texts.ts";

export async function openShareDialog(widget: Widget, work: Work): Promise<void> {
  const text = SHARE_TEXTS[widget.lang];
  const previous = work.previous();
  const { shown } = work;
  const goBack = (): unknown => previous && work.openEntry(previous).catch(widget.fail);
  const openFile = ([file]: File[]): unknown => file && openOwnFile(work, file).catch(widget.failToOpen);
  const save = (): void => {
    const file = toFile({ ...widget.scenario("file"), name: shown?.name });
    download(file, `bingo-book-${widget.viewName}.json`, "application/json");
  };
  const makePayload = async (): Promise<string> => {
    widget.checkSettled();
    return toPayload(widget.scenario("link"));
  };
  const linkPart = await makePayload().then(
    (payload) => (): TemplateResult => {
      const url = linkTo(widget.site, widget.viewName, payload);
      return html`<label class="field"
          ><span class="label">${text.link}</span>
          <textarea
            class="code"
            rows="4"
            readonly
            data-field="link"
            .value=${url}
            @focus=${selectAll}
          ></textarea>
        </label>
        <div class="row">
          ${button(widget, {
            label: text.copyLink,
            icon: "copy",
            kind: "primary",
            press: () => copyText(widget, url),
          })}
          ${
            "share" in navigator
              ? button(widget, {
                  label: text.send,
                  icon: "share",
                  press: () => navigator.share({ url }).catch(() => {}),
                })
              : nothing
          }
        </div>
        <p class="hint">${text.linkHint} ${isLocal(widget.site) ? text.local : ""}</p>`;
    },
    (error) => (): TemplateResult => html`<p class="note" data-part="no-link">${widget.explain(error)}</p>`,
  );
  widget.dialog({
    title: TEXTS[widget.lang].share,
    content: () =>
      html`${linkPart()}
        <h3>${text.file}</h3>
        <div class="row">
          ${button(widget, { label: text.save, icon: "save", press: save })}
          ${fileButton(text.open, openFile, { name: "scenario-file" })}
        </div>
        <p class="hint">${text.fileHint}</p>
        ${
          previous &&
          html`<p class="hint">${text.previousHint(nameOf(work.library, previous, widget.lang))}</p>
            <div>
              ${button(widget, { label: text.previous, icon: "undo", press: goBack })}
            </div>`
        }`,
  });
}
