// Fields that are typed or pasted into.
import { html, nothing, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { formatNumber } from "./format.ts";
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";
import { parseAmount, parseChance, parseWhole } from "./numbers.ts";
import { refusalFrom } from "./refusal.ts";

const BOUNDS: Texts<Record<"least" | "most", (bound: string) => string>> = {
  "pt-BR": { least: (bound) => `O mínimo é ${bound}.`, most: (bound) => `O máximo é ${bound}.` },
  en: { least: (bound) => `The least is ${bound}.`, most: (bound) => `The most is ${bound}.` },
};

export interface Field<T> {
  label: string;
  value: T;
  /** If this throws, the reason shows under the field and what was typed stays. */
  change(value: T): void;
  /** Shown after the label: a mark, a unit. */
  aside?: unknown;
  /** For tests and for moving focus: becomes `data-field`. */
  name?: string;
  /** Keeps the label for screen readers alone, as in a table cell. */
  hideLabel?: boolean;
}

interface TextField extends Field<string> {
  inputMode?: "numeric" | "decimal" | undefined;
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  /**
   * A box that keeps line breaks. Its text is selected on focus, and a paste replaces that text and
   * takes effect at once. Enter sends, and Shift+Enter starts a line.
   */
  forPasting?: boolean;
  /** What a refusal depends on. When this changes, the refused text gives way to the value. */
  subject?: string;
}

export const labelOf = (field: Omit<Field<unknown>, "change">): TemplateResult =>
  html`<span class=${field.hideLabel ? "sr-only" : "label"}
    >${field.label}${field.aside ? html` ${field.aside}` : nothing}</span
  >`;

function showError(input: HTMLInputElement, message: string): void {
  input.setAttribute("aria-invalid", String(message !== ""));
  (input.nextElementSibling as HTMLElement).textContent = message;
}

/** Inputs whose text the user is writing and has not yet sent, and the field that they began it for. */
const unsent = new WeakMap<EventTarget, TextField>();
/** Fields whose text was just taken, and gives way to the tidied value. */
const accepted = new WeakSet<EventTarget>();

/** Text being written is never replaced. A refused one stays until the value changes from elsewhere. */
const showValue = directive(
  class extends Directive {
    #shown: string | undefined;

    render(_field: TextField): typeof nothing {
      return nothing;
    }

    override update({ element }: ElementPart, [{ value, subject }]: [TextField]): typeof nothing {
      const input = element as HTMLInputElement;
      if (unsent.has(input)) return nothing;
      const shown = `${subject}\n${value}`;
      if (accepted.delete(input) || shown !== this.#shown) {
        const wasSelected =
          input.selectionStart === 0 && Boolean(input.selectionEnd) && input.matches(":focus");
        input.value = value;
        if (wasSelected) input.select();
        if (input.hasAttribute("aria-invalid")) showError(input, "");
      }
      this.#shown = shown;
      return nothing;
    }
  },
);

let isShiftHeld = false;

function noteShift({ shiftKey }: KeyboardEvent): void {
  isShiftHeld = shiftKey;
}

export function textField(host: Host, field: TextField): TemplateResult {
  const isBox = Boolean(field.forPasting && !field.rows);
  const send = (input: HTMLInputElement, text: string): void => {
    const { change } = unsent.get(input) ?? field;
    unsent.delete(input);
    try {
      change(text.normalize());
      accepted.add(input);
      showError(input, "");
    } catch (error) {
      showError(input, host.explain(error).join(" "));
      if (input.matches(":focus")) input.nextElementSibling?.scrollIntoView({ block: "nearest" });
    }
    host.update();
  };
  const listener = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (event.type === "input") unsent.set(input, unsent.get(input) ?? field);
    else if (event.type === "beforeinput") enter(event as InputEvent, input);
    else if (event.type === "keydown") noteShift(event as KeyboardEvent);
    // A box that Enter has sent reports the same change again when it is left.
    else if (event.type === "change") (isBox && !unsent.has(input)) || send(input, input.value);
    else if (event.type === "blur") unsent.delete(input) && host.update();
    else if (field.forPasting && event.type === "focus") input.select();
    else if (field.forPasting) paste(event as ClipboardEvent, input);
  };
  // A phone's keyboard names no key, so Enter is known by what it would insert.
  const enter = (event: InputEvent, input: HTMLInputElement): void => {
    if (!isBox || event.inputType !== "insertLineBreak" || isShiftHeld) return;
    event.preventDefault();
    if (unsent.has(input)) send(input, input.value);
  };
  const paste = (event: ClipboardEvent, input: HTMLInputElement): void => {
    const text = event.clipboardData?.getData("text");
    const isAddingToOwnText = unsent.has(input) && input.selectionStart !== 0;
    if (!text || isAddingToOwnText) return;
    event.preventDefault();
    input.value = field.rows ? text : text.trim();
    send(input, text);
  };
  const control =
    field.rows || isBox
      ? html`<textarea
        rows=${field.rows ?? 1}
        class=${isBox ? "box" : nothing}
        enterkeyhint=${isBox ? "done" : nothing}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-label=${field.label}
        data-field=${field.name ?? nothing}
        placeholder=${field.placeholder ?? nothing}
        ${showValue(field)}
      ></textarea>`
      : html`<input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-label=${field.label}
        data-field=${field.name ?? nothing}
        inputmode=${field.inputMode ?? nothing}
        placeholder=${field.placeholder ?? nothing}
        ${showValue(field)}
      />`;
  // Focus and blur do not bubble, so the field's box catches them all on the way down.
  const caught = { capture: true, handleEvent: (event: Event) => isControl(event) && listener(event) };
  return html`<div
    class="field"
    @keydown=${caught}
    @beforeinput=${caught}
    @input=${caught}
    @change=${caught}
    @focus=${caught}
    @blur=${caught}
    @paste=${caught}
  >
    ${labelOf(field)}${control}<small class="error" role="alert"></small>
  </div>`;
}

/** A label may hold a button of its own. */
const isControl = (event: Event): boolean => (event.target as Element).matches("input, textarea");

interface WholeField extends Field<number> {
  min?: number;
  max?: number;
  /** Shown with no thousands separator. */
  isId?: boolean;
  /** Also takes `100k` and `1kk`, as players write zeny. */
  isAmount?: boolean;
}

export function wholeField(host: Host, field: WholeField): TemplateResult {
  const { min = 0, max = Number.MAX_SAFE_INTEGER } = field;
  const change = (typed: string): void => {
    const value = field.isAmount ? parseAmount(typed) : parseWhole(typed);
    if (value < min) throw refusalFrom(BOUNDS, (text) => text.least(formatNumber(host.lang, min)));
    if (value > max) throw refusalFrom(BOUNDS, (text) => text.most(formatNumber(host.lang, max)));
    field.change(value);
  };
  return textField(host, {
    ...field,
    value: formatNumber(host.lang, field.value, 0, !field.isId),
    change,
    // A phone's number pad has no k.
    inputMode: field.isAmount ? undefined : "numeric",
  });
}

/** The value is in percent. */
export function chanceField(host: Host, field: Field<number>): TemplateResult {
  const value = `${formatNumber(host.lang, field.value, 2)}%`;
  return textField(host, {
    ...field,
    value,
    change: (typed) => field.change(parseChance(typed)),
    inputMode: "decimal",
  });
}
