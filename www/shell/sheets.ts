const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are shared by all widgets, and pass a CSP that forbids inline styles. */
function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/** Adopting restyles the whole tree, so it is skipped where nothing changed. */
export function adoptStyles(root: ShadowRoot, styles: string[]): void {
  const [wanted, adopted] = [styles.map(sheetOf), root.adoptedStyleSheets];
  if (wanted.length !== adopted.length || wanted.some((sheet, at) => sheet !== adopted[at]))
    root.adoptedStyleSheets = wanted;
}
