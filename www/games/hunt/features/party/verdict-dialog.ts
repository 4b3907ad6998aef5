// The split as chat text or as a picture, to settle an argument.
import { html } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { copyText, download, selectAll } from "../../../../kit/transfer.ts";
import type { PartyEditor } from "./editor.ts";
import { PARTY_TEXTS } from "./texts.ts";
import styles from "./verdict.css";
import { verdictPicture } from "./verdict-picture.ts";
import { chatText } from "./verdict-words.ts";

export async function open(editor: PartyEditor, map: () => HTMLCanvasElement): Promise<void> {
  const { host } = editor.session;
  const text = PARTY_TEXTS[host.lang];
  const words = chatText(editor);
  const picture = Object.assign(verdictPicture(editor, map()), { role: "img", ariaLabel: text.pictureLabel });
  const png = (await new Promise<Blob | null>((resolve) => picture.toBlob(resolve))) ?? new Blob();
  const copyPicture = async (): Promise<void> => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      host.notify(text.copied);
    } catch {
      host.fail(refusalFrom(PARTY_TEXTS, ({ notCopied }) => notCopied));
    }
  };
  const save = (): void => download(png, `bingo-book-${text.file}.png`, "image/png");
  const copy = (): Promise<void> => copyText(host, words);
  host.dialog({
    title: PARTY_TEXTS[host.lang].copyResult,
    styles: [styles],
    content: () =>
      html`<div class="verdict">
        <div class="stack">
          ${button(host, {
            name: "copy-text",
            label: text.copyText,
            icon: "copy",
            kind: "primary",
            press: copy,
          })}
          <textarea
            readonly
            aria-label=${text.asText}
            data-field="verdict"
            .value=${words}
            @focus=${selectAll}
          ></textarea>
        </div>
        <div class="stack">
          <div class="row">
            ${button(host, { name: "copy-picture", label: text.copyPicture, icon: "copy", press: copyPicture })}
            ${button(host, { name: "save-picture", label: text.savePicture, icon: "save", press: save })}
          </div>
          ${picture}
        </div>
      </div>`,
  });
}
