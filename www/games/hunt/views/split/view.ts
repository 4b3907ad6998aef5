// The `split` view: one kill, of a rank and on a map of the player's choice.
import { html } from "lit-html";
import { segmented, selectField } from "../../../../kit/controls.ts";
import type { View } from "../../../../shell/contract.ts";
import { createBoard } from "../../field/board.ts";
import { pasteButton, verdictButton } from "../../party/dialogs.ts";
import { PARTY_TEXTS } from "../../party/texts.ts";
import type { HuntSession } from "../../session.ts";
import { RANKS } from "../../state.ts";
import { HUNT_TEXTS } from "../../texts.ts";
import styles from "./split.css";

export function createView(session: HuntSession): View {
  const { host } = session;
  const board = createBoard(session);
  const { editor } = board;
  return {
    ...board,
    styles: [...board.styles, styles],
    render() {
      const text = PARTY_TEXTS[host.lang];
      const { rank, death } = editor.target;
      const listed = session.facts.rules.ranks[rank].maps;
      const maps = [...new Set([...listed, death.map])];
      const head = html`${segmented(host, {
        name: "rank",
        label: "Rank",
        value: rank,
        choices: RANKS.map((each) => [each, each] as const),
        change: (chosen) => editor.chooseRank(chosen),
      })}
      ${selectField(host, {
        name: "map",
        label: HUNT_TEXTS[host.lang].map,
        hideLabel: true,
        value: death.map,
        choices: maps.map((map) => [map, listed.includes(map) ? map : text.notOfRank(map, rank)] as const),
        change: (map) => editor.chooseMap(map),
      })}`;
      return board.render({
        head,
        banners: [session.outcome.announcement],
        prompts: { allPaid: text.allPaid },
        actions: [pasteButton(editor), verdictButton(editor, board.picture, "primary")],
      });
    },
  };
}
