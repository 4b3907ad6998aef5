// What Caçada and Divisão share: the map, the payout and the party's editors.
import { html, nothing, type TemplateResult } from "lit-html";
import { mapCanvasStyles } from "../../../kit/canvas/map-canvas.ts";
import { button } from "../../../kit/controls.ts";
import { HoldStill } from "../../../kit/hold-still.ts";
import { listenForUndo, undoButtons } from "../../../kit/undo-buttons.ts";
import type { View } from "../../../shell/contract.ts";
import { PartyEditor } from "../party/editor.ts";
import partyStyles from "../party/party.css";
import { partyCard } from "../party/party-card.ts";
import { Placer } from "../party/placer.ts";
import { sharesCard, sharesSummary } from "../party/shares.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import type { HuntSession } from "../session.ts";
import { openMapFiles } from "../terrain/open-files.ts";
import { HUNT_TEXTS } from "../texts.ts";
import boardStyles from "./board.css";
import fieldStyles from "./field.css";
import { Field, type FieldExtras } from "./field.ts";
import { type Prompts, prompt } from "./prompt.ts";

interface BoardParts extends FieldExtras {
  /** Above the map: what decides the Nukenin. */
  head: unknown;
  prompts: Prompts;
  /** The view's main buttons, beside undo. */
  actions: unknown;
  /** More buttons for the party's card. */
  tools?: unknown;
}

export interface Board
  extends Required<Pick<View, "styles" | "rendered" | "summary" | "picture" | "destroy">> {
  editor: PartyEditor;
  render(parts: BoardParts): TemplateResult;
}

/** `onReach` hears that the player is about to move or type something. */
export function createBoard(session: HuntSession, onReach = (): void => {}): Board {
  const { host, changes } = session;
  const editor = new PartyEditor(session);
  const field = new Field(editor);
  const placer = new Placer(editor);
  const holdStill = new HoldStill();
  const listening = new AbortController();
  listenForUndo(host, changes, listening.signal);
  const reach = (event: Event): void => {
    if ((event.target as Element).closest("input, .pin")) onReach();
  };

  const mapKey = ({ spawn }: BoardParts): TemplateResult => {
    const text = PARTY_TEXTS[host.lang];
    const { death } = editor.target;
    const hasMoved = spawn !== undefined && (spawn.x !== death.x || spawn.y !== death.y);
    const loadMaps = button(host, {
      name: "map-files",
      label: HUNT_TEXTS[host.lang].terrain,
      icon: "map",
      press: () => openMapFiles(session),
    });
    return html`<div class="map-key">
      <div>
        <p class="legend hint">
          <span class="key-range">${text.range}</span><span class="key-window">${text.window}</span>
          ${hasMoved ? html`<span class="key-spawn">${text.spawnCell}</span>` : nothing}
        </p>
        <p class="hint">${text.howTo}</p>
      </div>
      ${host.embedded ? nothing : loadMaps}
    </div>`;
  };

  return {
    editor,
    styles: [mapCanvasStyles, fieldStyles, boardStyles, partyStyles],
    render: (parts) =>
      html`<div class="board" @focusin=${reach} @pointerdown=${reach}>
        <div class="scene">
          <div class="scene-head">${parts.head}</div>
          ${field.render(parts)}${prompt(editor, parts.prompts)}
        </div>
        ${sharesCard(editor, html`${undoButtons(host, changes, undefined, "tool")}${parts.actions}`)}
        <div class="editors" @click=${holdStill}>${placer.render()}${partyCard(editor, parts.tools)}</div>
        ${mapKey(parts)}
      </div>`,
    rendered() {
      field.rendered();
      holdStill.rendered();
    },
    summary: () => sharesSummary(editor, HUNT_TEXTS[host.lang].titles[session.stage]),
    picture: () => field.picture(),
    destroy() {
      listening.abort();
      field.destroy();
    },
  };
}
