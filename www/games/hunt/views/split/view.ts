// The party editor by itself, for a rank and a map of the player's choice.
import { html } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { segmented, selectField } from "../../../../kit/controls.ts";
import type { View } from "../../../../shell/contract.ts";
import { createBoard } from "../../field/board.ts";
import type { HuntSession } from "../../session.ts";
import { RANKS } from "../../state.ts";
import { HUNT_TEXTS } from "../../texts.ts";
import styles from "./split.css";

export function createView(session: HuntSession): View {
  const { host } = session;
  const board = createBoard(session);
  const { editor } = board;

  const moveTo = (rank: Rank, map: string): void => {
    editor.retarget({ rank, death: session.maps.atlas.clamp({ ...editor.target.death, map }) });
  };
  const chooseRank = (rank: Rank): void => {
    const { maps } = session.facts.rules.ranks[rank];
    const { map } = editor.target.death;
    moveTo(rank, maps.includes(map) ? map : (maps[0] ?? map));
  };

  return {
    ...board,
    styles: [...board.styles, styles],
    render() {
      const { rank, death } = editor.target;
      const maps = [...new Set([...session.facts.rules.ranks[rank].maps, death.map])];
      return html`<div class="fields target">
          ${segmented(host, {
            name: "rank",
            label: "Rank",
            value: rank,
            choices: RANKS.map((each) => [each, each] as const),
            change: chooseRank,
          })}
          ${selectField(host, {
            name: "map",
            label: HUNT_TEXTS[host.lang].map,
            value: death.map,
            choices: maps.map((map) => [map, map] as const),
            change: (map) => moveTo(rank, map),
          })}
        </div>
        ${board.render({ banners: [session.outcome.announcement] })}`;
    },
  };
}
