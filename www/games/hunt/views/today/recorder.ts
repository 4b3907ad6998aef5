// Writing down the latest attempt: a paste, a typed map or one tap.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { textField } from "../../../../kit/controls.ts";
import { RANKS } from "../../model/state.ts";
import { seal } from "../../model/texts.ts";
import { outcomeButtons } from "./choices.ts";
import { takeMap, takeText } from "./intake.ts";
import type { TodayModel } from "./model.ts";
import type { Present } from "./present.ts";

const MOST_SUGGESTED = 6;

/** The maps that hold each typed run of letters or digits, in order: "gef 1" finds gef_fild01. */
function mapsLike({ diary }: TodayModel, typed: string): string[] {
  const runs = typed.length > 32 ? null : typed.toLowerCase().match(/[a-z]+|\d+/g);
  if (!runs) return [];
  const pattern = RegExp(runs.join(".*"));
  const maps = new Set(RANKS.flatMap((rank) => diary.facts.rules.ranks[rank].maps));
  const place = (map: string): number => map.search(pattern);
  return [...maps].filter((map) => place(map) >= 0).sort((a, b) => place(a) - place(b) || a.localeCompare(b));
}

/** Whether one tap can still say something of the latest attempt. */
function isUnanswered(present: Present, lastAttempt: number): boolean {
  if (present.stage === "dead") return present.kill.until < lastAttempt;
  return present.stage === "waiting" || !present.spawn?.map;
}

export class Recorder {
  readonly #model: TodayModel;
  #typed = "";
  /** Rises when a suggestion is taken, which gives an empty box. */
  #taken = 0;

  constructor(model: TodayModel) {
    this.#model = model;
  }

  #suggestions(maps: string[]): TemplateResult {
    const model = this.#model;
    const take = (map: string): void => {
      takeMap(model, map);
      this.#typed = "";
      this.#taken++;
    };
    const suggestion = (map: string): TemplateResult =>
      html`<button type="button" class="button" data-map=${map} @click=${() => model.host.attempt(() => take(map))}>
        ${map}<span>${model.diary.ranksOn(map).map(seal)}</span>
      </button>`;
    const more = maps.length - MOST_SUGGESTED;
    // The box keeps the focus, so that leaving it doesn't send half a name.
    return html`<div
        class="suggestions"
        role="group"
        aria-label=${model.text.suggestions}
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        ${maps.slice(0, MOST_SUGGESTED).map(suggestion)}
      </div>
      ${more > 0 ? html`<p class="hint">${model.text.moreMaps(more)}</p>` : nothing}`;
  }

  render(present: Present): TemplateResult {
    const model = this.#model;
    const { host, text, lastAttempt } = model;
    const taken = this.#taken;
    const change = (typed: string): void => {
      // A box that a suggestion has replaced still reports its text as it goes.
      if (taken !== this.#taken) return;
      if (typed.trim()) takeText(model, typed);
      this.#typed = "";
    };
    const box = textField(host, {
      name: "announcement",
      label: text.announcement,
      placeholder: text.typeOrPaste,
      hideLabel: true,
      forPasting: true,
      value: "",
      change,
    });
    const follow = (event: Event): void => {
      this.#typed = (event.target as HTMLTextAreaElement).value;
      host.update();
    };
    const maps = mapsLike(model, this.#typed);
    const isOpen = isUnanswered(present, lastAttempt);
    const outcomes = isOpen ? outcomeButtons(model, lastAttempt) : nothing;
    return html`<div class="recorder" @input=${follow}>
      ${isOpen ? html`<h3>${text.whatCame(model.moment(lastAttempt))}</h3>` : nothing} ${keyed(taken, box)}
      ${maps.length > 0 ? this.#suggestions(maps) : outcomes}
    </div>`;
  }
}
