// The `split` view: one kill, of a rank and on a map of the player's choice.
import { html } from "lit-html";
import { segmented, selectField } from "../../../../kit/controls.ts";
import type { View } from "../../../../shell/contract.ts";
import { createWorkspace } from "../../features/board/workspace.ts";
import { pasteButton, verdictButton } from "../../features/party/dialogs.ts";
import { PARTY_TEXTS } from "../../features/party/texts.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import styles from "./split.css";

export function createView(session: HuntSession): View {
  const { host } = session;
  const workspace = createWorkspace(session);
  const { editor } = workspace;
  return {
    ...workspace,
    styles: [...workspace.styles, styles],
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
      return workspace.render({
        head,
        banners: [session.outcome.announcement],
        prompts: { allPaid: text.allPaid },
        actions: [pasteButton(editor), verdictButton(editor, workspace.picture, "primary")],
      });
    },
  };
}
