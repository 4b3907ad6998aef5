// Getting things out of the page and into it: the clipboard and files.
import { html } from "lit-html";
import type { Host } from "./host.ts";
import { Refusal } from "./refusal.ts";

const MAX_TEXT_FILE = 1 << 20;

export const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();

export async function copyText(host: Host, text: string): Promise<void> {
  const isEnglish = host.lang === "en";
  try {
    await navigator.clipboard.writeText(text);
    host.notify(isEnglish ? "Copied." : "Copiado.");
  } catch {
    // Plain http and sandboxed frames have no clipboard.
    const title = isEnglish ? "Select this text and copy it" : "Selecione este texto e copie";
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

/** UTF-8, UTF-16 with or without a BOM, or Windows-1252: whatever Notepad saved. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_TEXT_FILE)
    throw new Refusal(`${file.name} passa do limite de 1 MB.`, `${file.name} is over the limit of 1 MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
