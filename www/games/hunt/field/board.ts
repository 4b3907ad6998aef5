// The party editor whole: the map with its placing controls, beside the table of shares.
import { html, type TemplateResult } from "lit-html";
import { mapCanvasStyles } from "../../../kit/canvas/map-canvas.ts";
import type { View } from "../../../shell/contract.ts";
import { PartyEditor } from "../party/editor.ts";
import partyStyles from "../party/party.css";
import { placer } from "../party/placer.ts";
import { sharesCard, sharesSummary } from "../party/shares.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import type { HuntSession } from "../session.ts";
import { HUNT_TEXTS } from "../texts.ts";
import fieldStyles from "./field.css";
import { Field, type FieldExtras } from "./field.ts";

export interface Board
  extends Required<Pick<View, "styles" | "rendered" | "summary" | "picture" | "destroy">> {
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
