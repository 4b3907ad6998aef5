// What threatens the diary: a wrong clock, an entry that could not be read, a browser that may forget.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import { load, store } from "../../../../shell/storage.ts";
import { isCredible } from "../../features/diary/server-clock.ts";
import { DIARY_TEXTS } from "../../features/diary/texts.ts";
import type { TodayModel } from "./model.ts";
import { saveDiary } from "./sharing.ts";

const TOLD = "told:may-be-cleared";

export function clockWarning({ host, instant }: TodayModel): unknown {
  if (isCredible(instant)) return nothing;
  const date = new Date(instant).toLocaleDateString(host.lang);
  return html`<p class="note error" data-part="clock">${DIARY_TEXTS[host.lang].wrongClock(date)}</p>`;
}

export class StorageWarnings {
  readonly #model: TodayModel;
  #isPersistent = true;
  #isTold = false;
  #askedAt: unknown;

  constructor(model: TodayModel) {
    this.#model = model;
  }

  /** The page asks the browser at its first write, so the answer can change after any. */
  async #ask(): Promise<void> {
    const { host, diary } = this.#model;
    this.#askedAt = diary.stored;
    // Plain http has no `storage`.
    this.#isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
    host.update();
  }

  #mayBeCleared(): unknown {
    const model = this.#model;
    const { host, text, diary } = model;
    if (this.#isTold || diary.sightings.length === 0 || load(TOLD)) return nothing;
    if (this.#askedAt !== diary.stored) this.#ask();
    if (this.#isPersistent) return nothing;
    const dismiss = (): void => {
      this.#isTold = true;
      store(TOLD, "1");
    };
    return html`<div class="note stack" data-part="may-be-cleared">
      <p>${text.mayBeCleared}</p>
      <div class="row">
        ${button(host, { name: "save-copy", label: text.saveFile, icon: "save", press: () => saveDiary(model) })}
        ${button(host, { name: "understood", label: text.understood, kind: "quiet", press: dismiss })}
      </div>
    </div>`;
  }

  render(): TemplateResult {
    const { text, diary } = this.#model;
    const { skipped } = diary.stored;
    return html`${skipped ? html`<p class="note" data-part="skipped">${text.skipped(skipped)}</p>` : nothing}${this.#mayBeCleared()}`;
  }
}
