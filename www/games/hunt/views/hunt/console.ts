// The GM's console, and starting the hunt over. Both read their fields only when sent.

import { html, nothing, type TemplateResult } from "lit-html";
import { parseWhole } from "../../../../kit/numbers.ts";
import type { HuntSession } from "../../model/session.ts";
import { STEPS } from "../../model/steps.ts";
import { CLOCK_TEXTS } from "./texts.ts";

interface Input {
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  isNumber?: boolean;
}

export class Console {
  readonly #session: HuntSession;
  /** It is shown until the text that caused it, or the hunt, changes. */
  #refusal: { sender: string; error: unknown; causes: unknown[] } | undefined;

  constructor(session: HuntSession) {
    this.#session = session;
  }

  render(): TemplateResult {
    const session = this.#session;
    const text = CLOCK_TEXTS[session.host.lang];
    const command = [
      { name: "command", label: text.command, value: "@forcenukenin" },
      { name: "gm-level", label: text.level, value: String(session.facts.rules.gmLevel), isNumber: true },
    ];
    const start = [
      { name: "seed", label: text.seed, value: "", placeholder: text.random, isNumber: true },
      { name: "start-pity", label: text.startPity, value: "0", isNumber: true },
    ];
    return html`<div class="records">
        <section class="stack">
          <h3>${text.console}</h3>
          ${this.#sender("send-command", text.send, command, (typed) => this.#obey(typed))}
        </section>
        <section class="stack">
          <h3>${text.restartTitle}</h3>
          ${this.#sender("restart", text.restart, start, (typed) => this.#restart(typed))}
          <p class="hint">${text.seedHint(session.hunt.seed)}</p>
        </section>
      </div>`;
  }

  #obey([command = "", level = ""]: string[]): void {
    const session = this.#session;
    session.history.make(STEPS.command, () =>
      session.record([session.hunt.command(command, parseWhole(level))]),
    );
    session.host.notify(session.state.log[0]?.announcement ?? "");
  }

  #restart([seed = "", pity = ""]: string[]): void {
    this.#session.restart({ pity: parseWhole(pity), ...(seed.trim() && { seed: parseWhole(seed) }) });
  }

  get #causes(): unknown[] {
    const { hunt, facts } = this.#session;
    return [hunt.nukenin?.since, hunt.seed, facts];
  }

  /** Not a <form>: a sandboxed frame would block its submission, and a host's form would claim it. */
  #sender(name: string, label: string, inputs: Input[], send: (typed: string[]) => void): TemplateResult {
    const { host } = this.#session;
    const forget = (): void => {
      this.#refusal = undefined;
      host.update();
    };
    const submit = (event: Event): void => {
      const box = (event.target as Element).closest(".sender") as HTMLElement;
      forget();
      try {
        send([...box.querySelectorAll("input")].map(({ value }) => value));
      } catch (error) {
        this.#refusal = { sender: name, error, causes: this.#causes };
      }
    };
    const field = (input: Input): TemplateResult =>
      html`<label class="field">
        <span class="label">${input.label}</span>
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          data-field=${input.name}
          value=${input.value}
          placeholder=${input.placeholder ?? nothing}
          inputmode=${input.isNumber ? "numeric" : nothing}
          @input=${forget}
          @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
        />
      </label>`;
    if (this.#causes.some((cause, index) => cause !== this.#refusal?.causes[index]))
      this.#refusal = undefined;
    const answer = this.#refusal?.sender === name ? host.explain(this.#refusal.error).join(" ") : "";
    return html`<div class="sender">
      ${inputs.map(field)}
      <button type="button" class="button" data-action=${name} @click=${submit}>${label}</button>
      <small class="error" role="alert">${answer}</small>
    </div>`;
  }
}
