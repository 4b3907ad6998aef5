// What Caçada and Divisão share: the map, the payout and the party's editors.
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { mapCanvasStyles } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import { HoldStill } from "../../../../kit/hold-still.ts";
import { undoButtons } from "../../../../kit/undo.ts";
import type { View } from "../../../../shell/contract.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { PartyEditor } from "../party/editor.ts";
import partyStyles from "../party/party.css";
import { partyCard } from "../party/party-card.ts";
import { Placer } from "../party/placer.ts";
import { sharesSummary, sharesTable } from "../party/shares.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import { takePositions } from "../paste/position.ts";
import { openMapFiles } from "../terrain/open-files.ts";
import boardStyles from "./board.css";
import { Board, type BoardExtras } from "./board.ts";
import { type Prompts, prompt } from "./prompt.ts";
import workspaceStyles from "./workspace.css";

interface Contents extends BoardExtras {
  /** Above the map: what decides the Nukenin. */
  head: unknown;
  /** Between the head and the map. */
  day?: unknown;
  /** While the clock runs too fast to draw, these stand in for the map and the table, and the rest holds still. */
  blur?: { map: unknown; table: unknown } | undefined;
  prompts: Prompts;
  /** The view's main buttons, beside undo. */
  actions: unknown;
  /** More buttons for the party's card. */
  tools?: unknown;
}

export interface Workspace
  extends Required<Pick<View, "styles" | "rendered" | "summary" | "picture" | "takePaste" | "destroy">> {
  editor: PartyEditor;
  render(contents: Contents): TemplateResult;
}

/** `onReach` hears that the player is about to move or type something. */
export function createWorkspace(session: HuntSession, onReach = (): void => {}): Workspace {
  const { host } = session;
  const editor = new PartyEditor(session);
  const board = new Board(editor);
  const placer = new Placer(editor);
  const holdStill = new HoldStill();
  let isBlurred = false;
  const reach = (event: Event): void => {
    if ((event.target as Element).closest("input, textarea, .pin, .placer, .blur")) onReach();
  };

  const mapKey = ({ spawn }: Contents): TemplateResult => {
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
    styles: [mapCanvasStyles, boardStyles, workspaceStyles, partyStyles],
    render(contents) {
      const { head, day, blur, prompts, actions, tools } = contents;
      isBlurred = blur !== undefined;
      return html`<div class="workspace" @focusin=${reach} @pointerdown=${reach}>
        <div class="scene">
          <div class="scene-head">${head}</div>
          ${day}
          <div class="stage">
            <div ?inert=${isBlurred}>${blur ? noChange : board.render(contents)}</div>
            ${blur ? html`<div class="blur">${blur.map}</div>` : nothing}
          </div>
          ${prompt(editor, prompts)}
        </div>
        <div class="card payout" role="group" aria-label=${PARTY_TEXTS[host.lang].whoGets}>
          ${blur ? blur.table : sharesTable(editor)}
          <div class="action-bar">${undoButtons(host, "tool")}${actions}</div>
        </div>
        <div class="editors" @click=${holdStill}>
          ${blur ? noChange : placer.render()}${blur ? noChange : partyCard(editor, tools)}
        </div>
        ${mapKey(contents)}
      </div>`;
    },
    rendered() {
      if (!isBlurred) board.rendered();
      holdStill.rendered();
    },
    takePaste: (text) => takePositions(editor, text),
    summary: () => sharesSummary(editor, HUNT_TEXTS[host.lang].titles[session.stage]),
    picture: () => board.picture(),
    destroy: () => board.destroy(),
  };
}
