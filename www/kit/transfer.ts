// Getting things out of the page and into it: the clipboard and files.
import { html } from "lit-html";
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";
import { refusalFrom } from "./refusal.ts";

const pt = {
  copied: "Copiado.",
  copyByHand: "Selecione este texto e copie",
  tooBig: (name: string, megabytes: number) => `${name} passa do limite de ${megabytes} MB.`,
};
const en: typeof pt = {
  copied: "Copied.",
  copyByHand: "Select this text and copy it",
  tooBig: (name, megabytes) => `${name} is over the limit of ${megabytes} MB.`,
};
const TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();

export async function copyText(host: Host, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    host.notify(TEXTS[host.lang].copied);
  } catch {
    // Plain http and sandboxed frames have no clipboard.
    const title = TEXTS[host.lang].copyByHand;
    host.dialog({
      title,
      content: () =>
        html`<textarea
          class="code"
          rows="8"
          readonly
          autofocus
          aria-label=${title}
          .value=${text}
          @focus=${selectAll}
        ></textarea>`,
    });
  }
}

export function download(content: BlobPart, name: string, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 30_000);
}

/** Best first. By its own ranking, chardet takes Portuguese prose in UTF-8 for Latin-1. */
const UNICODE = ["UTF-16LE", "UTF-16BE", "UTF-8"];
const SAMPLE_BYTES = 16 << 10;

/** Reads whatever Notepad saved: UTF-8, UTF-16 or ANSI. */
export async function readTextFile(file: File, maxMegabytes = 1): Promise<string> {
  if (file.size > maxMegabytes * 2 ** 20)
    throw refusalFrom(TEXTS, (text) => text.tooBig(file.name, maxMegabytes));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { default: chardet } = await import("chardet");
  // Plain ASCII tells nothing, and chardet is slow on megabytes.
  const telling = bytes.subarray(bytes.findIndex((byte) => byte > 127)).subarray(0, SAMPLE_BYTES);
  const fitting: string[] = chardet.analyse(telling).map(({ name }) => name);
  const decoder = new TextDecoder(UNICODE.find((name) => fitting.includes(name)) ?? "windows-1252");
  // No text has a use for NUL, which UTF-16 without a BOM leaves beside each letter.
  return decoder.decode(bytes).replaceAll("\0", "");
}
