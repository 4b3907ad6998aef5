// A day and an hour on the server's clock.
import { html, type TemplateResult } from "lit-html";
import type { Field } from "../../../../kit/controls.ts";
import { EARLIEST, fromInputValue, LATEST, toInputValue } from "./server-clock.ts";

/** `refusal` shows under the field while it holds no whole date in range; the last good one stays in use. */
export function momentField({ label, name, value, change }: Field<number>, refusal: string): TemplateResult {
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const time = fromInputValue(input.value);
    const isSound = time >= EARLIEST && time <= LATEST;
    input.setAttribute("aria-invalid", String(!isSound));
    (input.nextElementSibling as HTMLElement).textContent = isSound ? "" : refusal;
    if (isSound) change(time);
  };
  return html`<div class="field">
    <span class="label">${label}</span
    ><input
      type="datetime-local"
      aria-label=${label}
      data-field=${name}
      min=${toInputValue(EARLIEST)}
      max=${toInputValue(LATEST)}
      .value=${toInputValue(value)}
      @change=${commit}
    /><small class="error" role="alert"></small>
  </div>`;
}
