// Which of the hunt's views reads a file.
import type { FileHome } from "../../../../shell/catalog.ts";

const TODAY = { view: "today", asksFirst: true };
const STAFF = { view: "staff", asksFirst: false };

/** Told by what the file holds. None if that is not plain. */
export function viewOfFile(name: string, text: string): FileHome | undefined {
  if (text.includes('"bingo-book-diary"')) return TODAY;
  if (/^\s*[{/]/.test(text)) {
    const isRules = /"(schedule|draw|pity|ranks|share|gmLevel)"\s*:/.test(text) && !/"format"\s*:/.test(text);
    return isRules ? STAFF : undefined;
  }
  return /\.log$/i.test(name) || /Nukenin foi invocado|derrotou o Nukenin/i.test(text) ? TODAY : undefined;
}
