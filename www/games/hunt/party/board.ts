// The party editor whole: the map with its placing controls, beside the table of shares.
import { html, type TemplateResult } from "lit-html";
import { mapCanvasStyles } from "../../../kit/canvas/map-canvas.ts";
import type { View } from "../../../shell/contract.ts";
import fieldStyles from "../field/field.css";
import { Field, type FieldExtras } from "../field/field.ts";
import type { HuntSession } from "../session.ts";
import { HUNT_TEXTS } from "../texts.ts";
import { PartyEditor } from "./editor.ts";
import partyStyles from "./party.css";
import { placer } from "./placer.ts";
import { sharesCard, sharesSummary } from "./shares.ts";
import { PARTY_TEXTS } from "./texts.ts";

export interface Board extends Required<Omit<View, "render">> {
  editor: PartyEditor;
  render(extras: FieldExtras & Parameters<typeof sharesCard>[2]): TemplateResult;
}

export function createBoard(session: HuntSession): Board {
  const { host } = session;
  const editor = new PartyEditor(session);
  const field = new Field(session, editor);
  return {
    editor,
    styles: [mapCanvasStyles, fieldStyles, partyStyles],
    render(extras) {
      const { death } = editor.target;
      const hasMoved =
        extras.spawn !== undefined && (extras.spawn.x !== death.x || extras.spawn.y !== death.y);
      return html`<div class="columns board">
        <div class="stack">
          ${field.render(extras)}${field.legend(hasMoved)}${placer(session, editor)}
          <p class="hint">${PARTY_TEXTS[host.lang].howTo}</p>
        </div>
        ${sharesCard(session, editor, extras)}
      </div>`;
    },
    rendered: () => field.rendered(),
    summary: () => sharesSummary(session, editor, HUNT_TEXTS[host.lang].titles[session.stage]),
    picture: () => field.picture(),
    destroy: () => field.destroy(),
  };
}
