// Which of the hunt's views reads a file.

/** Told by what the file holds. None if that is not plain. */
export function viewOfFile(name: string, text: string): string | undefined {
  if (text.includes('"bingo-book-diary"')) return "today";
  if (/^\s*[{/]/.test(text)) {
    const isRules = /"(schedule|draw|pity|ranks|share|gmLevel)"\s*:/.test(text) && !/"format"\s*:/.test(text);
    return isRules ? "staff" : undefined;
  }
  return /\.log$/i.test(name) || /Nukenin foi invocado|derrotou o Nukenin/i.test(text) ? "today" : undefined;
}
