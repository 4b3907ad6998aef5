// Form controls that look and fail alike in every view.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Field, labelOf } from "./fields.ts";
import type { Dialog, Host } from "./host.ts";
import { type IconName, icon } from "./icons.ts";

export { chanceField, type Field, textField, wholeField } from "./fields.ts";

const SOURCES = {
  "pt-BR": { published: "publicado", assumed: "suposto", changed: "alterado" },
  en: { published: "published", assumed: "assumed", changed: "changed" },
};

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
  /** `icon` shows the icon alone; `quiet` has no frame; `tool` is small, for bars. */
  kind?: "primary" | "quiet" | "icon" | "tool" | undefined;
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
export function assumedMark(
  host: Host,
  title: string,
  explanation: Dialog["content"] | { load(): Promise<Dialog["content"]> },
): TemplateResult {
  const open = async (): Promise<void> =>
    host.dialog({ title, content: "load" in explanation ? await explanation.load() : explanation });
  const word = SOURCES[host.lang].assumed;
  return html`<button
    type="button"
    class="mark assumed"
    aria-haspopup="dialog"
    aria-label="${word}: ${title}"
    @click=${() => open().catch(host.fail)}
  >
    ${word}
  </button>`;
}

/** A plain label, for tables of numbers. */
export function sourceTag(host: Host, source: "published" | "assumed" | "changed"): TemplateResult {
  return html`<span class="mark ${source}">${SOURCES[host.lang][source]}</span>`;
}
