// Keeps what is typed in a widget's fields from the article's hotkeys. From outside a shadow root a
// key seems to come from the widget's element, which no hotkey takes for a field.

const FIELD = "input:not([type=checkbox],[type=radio],[type=file]),textarea,select";

/** Returns what undoes it. */
export function keepKeys(root: ShadowRoot): () => void {
  const focusedField = (): Element | undefined =>
    root.activeElement?.matches(FIELD) ? root.activeElement : undefined;

  // Stopped on its way in, as hotkeys often listen there. The widget's own listeners get a copy.
  const divert = (event: KeyboardEvent): void => {
    const field = focusedField();
    if (!field || !event.composed) return;
    event.stopImmediatePropagation();
    const { key, code, shiftKey, ctrlKey, altKey, metaKey, repeat, isComposing } = event;
    const keys = { key, code, shiftKey, ctrlKey, altKey, metaKey, repeat, isComposing };
    const copy = new KeyboardEvent(event.type, { ...keys, bubbles: true, cancelable: true });
    if (!field.dispatchEvent(copy)) event.preventDefault();
  };
  const listening = new AbortController();
  for (const type of ["keydown", "keypress", "keyup"] as const)
    addEventListener(type, divert, { capture: true, signal: listening.signal });

  // A hotkey that was on the window first, as the Citizen skin's is, can't be stopped. It asks this.
  Object.defineProperty(root.host, "isContentEditable", { get: () => Boolean(focusedField()) });
  return () => listening.abort();
}
