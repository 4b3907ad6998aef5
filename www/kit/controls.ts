// Form controls that look and fail alike in every view.
import { html, nothing, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { live } from "lit-html/directives/live.js";
import { formatNumber } from "./format.ts";
import type { Host } from "./host.ts";
import { type IconName, icon } from "./icons.ts";
import { parseChance, parseWhole } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

const SOURCES = {
  "pt-BR": { published: "publicado", assumed: "suposto", changed: "alterado" },
  en: { published: "published", assumed: "assumed", changed: "changed" },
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
  inputMode?: "numeric" | "decimal";
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
}

const labelOf = (field: Omit<Field<unknown>, "change">): TemplateResult =>
  html`<span class=${field.hideLabel ? "sr-only" : "label"}
    >${field.label}${field.aside ? html` ${field.aside}` : nothing}</span
  >`;

function showError(input: HTMLInputElement, message: string): void {
  input.setAttribute("aria-invalid", String(message !== ""));
  (input.nextElementSibling as HTMLElement).textContent = message;
}

/** A refused text stays for fixing, until the real value changes from elsewhere. */
const showValue = directive(
  class extends Directive {
    #shown: string | undefined;

    render(_value: string): typeof nothing {
      return nothing;
    }

    override update({ element }: ElementPart, [value]: [string]): typeof nothing {
      const input = element as HTMLInputElement;
      const wasAccepted = accepted.delete(input);
      if (value !== this.#shown || wasAccepted) {
        input.value = value;
        if (input.hasAttribute("aria-invalid")) showError(input, "");
      }
      this.#shown = value;
      return nothing;
    }
  },
);
const accepted = new WeakSet<HTMLInputElement>();

export function textField(host: Host, field: TextField): TemplateResult {
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    try {
      field.change(input.value.normalize());
      accepted.add(input);
      showError(input, "");
      host.update();
    } catch (error) {
      showError(input, host.explain(error).join(" "));
    }
  };
  if (field.rows) {
    return html`<div class="field">
      ${labelOf(field)}<textarea
        rows=${field.rows}
        autocapitalize="off"
        spellcheck="false"
        aria-label=${field.label}
        data-field=${field.name ?? nothing}
        ${showValue(field.value)}
        @change=${commit}
      ></textarea
      ><small class="error" role="alert"></small>
    </div>`;
  }
  return html`<div class="field">
    ${labelOf(field)}<input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label=${field.label}
      data-field=${field.name ?? nothing}
      inputmode=${field.inputMode ?? nothing}
      placeholder=${field.placeholder ?? nothing}
      ${showValue(field.value)}
      @change=${commit}
    /><small class="error" role="alert"></small>
  </div>`;
}

export function wholeField(
  host: Host,
  field: Field<number> & { min?: number; max?: number; isId?: boolean },
): TemplateResult {
  const { min = 0, max = Number.MAX_SAFE_INTEGER } = field;
  const change = (typed: string): void => {
    const value = parseWhole(typed);
    const show = (bound: number): string => formatNumber(host.lang, bound);
    if (value < min) throw new Refusal(`O mínimo é ${show(min)}.`, `The least is ${show(min)}.`);
    if (value > max) throw new Refusal(`O máximo é ${show(max)}.`, `The most is ${show(max)}.`);
    field.change(value);
  };
  return textField(host, {
    ...field,
    value: formatNumber(host.lang, field.value, 0, !field.isId),
    change,
    inputMode: "numeric",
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

export type Choices<T> = readonly (readonly [value: T, label: string])[];

export function selectField<T>(host: Host, field: Field<T> & { choices: Choices<T> }): TemplateResult {
  const pick = (event: Event): void => {
    const choice = field.choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) host.attempt(() => field.change(choice[0]));
  };
  const options = field.choices.map(
    ([value, label]) => html`<option .selected=${live(value === field.value)}>${label}</option>`,
  );
  return html`<div class="field">
    ${labelOf(field)}<select aria-label=${field.label} data-field=${field.name ?? nothing} @change=${pick}>
      ${options}
    </select>
  </div>`;
}

/** A few choices side by side. */
export function segmented<T>(host: Host, field: Field<T> & { choices: Choices<T> }): TemplateResult {
  const buttons = field.choices.map(
    ([value, label]) =>
      html`<button
        type="button"
        aria-pressed=${value === field.value}
        @click=${() => host.attempt(() => field.change(value))}
      >
        ${label}
      </button>`,
  );
  return html`<div class="field">
    ${labelOf(field)}
    <div class="segmented" role="group" aria-label=${field.label} data-field=${field.name ?? nothing}>
      ${buttons}
    </div>
  </div>`;
}

export function checkbox(host: Host, field: Field<boolean>): TemplateResult {
  const toggle = (event: Event): boolean =>
    host.attempt(() => field.change((event.target as HTMLInputElement).checked));
  return html`<span class="check"
    ><label
      ><input
        type="checkbox"
        data-field=${field.name ?? nothing}
        .checked=${live(field.value)}
        @change=${toggle}
      />${field.label}</label
    >${field.aside}</span
  >`;
}

export interface Button {
  label: string;
  press(): void;
  icon?: IconName;
  /** `icon` shows the icon alone; `quiet` has no frame. */
  kind?: "primary" | "quiet" | "icon";
  disabled?: boolean;
  /** For tests and for moving focus: becomes `data-action`. */
  name?: string;
}

/** If `press` throws, the widget shows why. A disabled button keeps its place in the tab order. */
export function button(
  host: Host,
  { label, press, icon: iconName, kind, disabled, name }: Button,
): TemplateResult {
  const hint = kind === "icon" ? label : nothing;
  return html`<button
    type="button"
    class="button ${kind ?? ""}"
    aria-label=${hint}
    title=${hint}
    aria-disabled=${disabled ? "true" : nothing}
    data-action=${name ?? nothing}
    @click=${() => disabled || host.attempt(press)}
  >
    ${iconName && icon(iconName)}${kind === "icon" ? nothing : label}
  </button>`;
}

export function fileButton(
  label: string,
  take: (files: File[]) => void,
  options: { name: string; multiple?: boolean },
): TemplateResult {
  const pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // So that picking the same file again counts as a change.
    input.value = "";
    if (files.length > 0) take(files);
  };
  return html`<label class="button"
    >${icon("folder")}${label}<input
      class="sr-only"
      type="file"
      data-field=${options.name}
      ?multiple=${options.multiple}
      @change=${pick}
  /></label>`;
}

/** The small mark on a rule that is our reading. It opens the explanation, with the switch if there is one. */
export function assumedMark(host: Host, title: string, content: () => TemplateResult): TemplateResult {
  const word = SOURCES[host.lang].assumed;
  return html`<button
    type="button"
    class="mark assumed"
    aria-haspopup="dialog"
    aria-label="${word}: ${title}"
    @click=${() => host.dialog({ title, content })}
  >
    ${word}
  </button>`;
}

/** A plain label, for tables of numbers. */
export function sourceTag(host: Host, source: "published" | "assumed" | "changed"): TemplateResult {
  return html`<span class="mark ${source}">${SOURCES[host.lang][source]}</span>`;
}
