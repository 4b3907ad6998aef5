// The `maps` view: an atlas that tells a hunter where to look.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { findMap, type MapSurvey, type Rank } from "#engine/hunt/bingo_book.js";
import { MapCanvas, mapCanvasStyles } from "../../../../kit/canvas/map-canvas.ts";
import { button, segmented } from "../../../../kit/controls.ts";
import { formatChance, formatCount } from "../../../../kit/format.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { View } from "../../../../shell/contract.ts";
import fieldStyles from "../../field/field.css";
import { paintMarkers } from "../../field/picture.ts";
import type { HuntSession } from "../../session.ts";
import { RANKS } from "../../state.ts";
import { openMapFiles } from "../../terrain/open-files.ts";
import { STAND_IN } from "../../terrain/stand-in-note.ts";
import { HUNT_TEXTS, seal } from "../../texts.ts";
import { detail, figuresOf, type Study, studyMap } from "./detail.ts";
import styles from "./maps.css";
import { MAPS_TEXTS } from "./texts.ts";
import { Thumbnails } from "./thumbnails.ts";

export function createView(session: HuntSession): View {
  const { host, maps } = session;
  const canvas = new MapCanvas(host, {
    home: (camera) => camera.showWhole(),
    tap: (spot) => Object.assign(study(), study().cells && { spot }),
  });
  const thumbnails = new Thumbnails(session);
  const saved = (session.viewState.maps ?? {}) as { map?: unknown; rank?: unknown };
  let rank = RANKS.find((each) => each === saved.rank);
  let chosen = saved.map;
  let nameFilter = "";
  let searchProblem = "";
  const studyMemo = new Memo<Study>();
  const surveysMemo = new Memo<MapSurvey[]>();

  const surveys = (): MapSurvey[] =>
    surveysMemo.get([session.facts, maps.revision], () =>
      session.facts.maps.toSorted().map((map) => maps.atlas.survey(map, session.facts.changes)),
    );
  const study = (): Study => {
    const all = session.facts.maps;
    const ofRank = rank && session.facts.rules.ranks[rank].maps[0];
    const map = [chosen, ofRank, session.state.hunt.death.map, all[0]].find((name) =>
      all.includes(name as string),
    ) as string;
    return studyMemo.get([map, session.facts, maps.revision], () => {
      canvas.aimNow();
      return studyMap(session, map);
    });
  };
  const keep = (): void => {
    session.viewState.maps = { map: study().survey.map, rank };
    host.update();
  };

  /** A whole name, alone or in an announcement, opens its map; part of one filters the gallery. */
  const search = (event: Event): void => {
    const typed = (event.target as HTMLInputElement).value;
    nameFilter = typed.trim().toLowerCase();
    searchProblem = "";
    try {
      chosen = findMap(typed, session.facts.changes);
      if (nameFilter !== chosen) nameFilter = "";
      keep();
    } catch (error) {
      if (!session.facts.maps.some((map) => map.includes(nameFilter)))
        searchProblem = host.explain(error).join(" ");
      host.update();
    }
  };
  const filterRank = (choice: Rank | undefined): void => {
    rank = choice;
    keep();
  };
  const open = (map: string): void => {
    chosen = map;
    keep();
    const heading = host.root.querySelector<HTMLElement>(".map-name");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "start" });
  };

  const tile = ({ map, ranks, source, size, spawnCells }: MapSurvey): TemplateResult => {
    const text = MAPS_TEXTS[host.lang];
    const cells = spawnCells && formatCount(host.lang, spawnCells, ...HUNT_TEXTS[host.lang].cell);
    return html`<li>
      <button
        type="button"
        class="tile"
        aria-current=${map === study().survey.map ? "true" : nothing}
        @click=${() => open(map)}
      >
        <canvas data-map=${map} width="1" height="1" aria-hidden="true"></canvas>
        <span class="seals">${ranks.map(seal)}</span>
        <span class="mark ${source === "file" ? "published" : "assumed"}"
          >${source === "file" ? text.real : text.sketch}</span
        >
        <strong>${map}</strong>
        <small>${size?.join(" × ")}<br />${cells}</small>
      </button>
    </li>`;
  };

  return {
    styles: [mapCanvasStyles, fieldStyles, styles],
    render() {
      const text = MAPS_TEXTS[host.lang];
      const all = surveys();
      const shown = all.filter(
        ({ map, ranks }) => (!rank || ranks.includes(rank)) && (searchProblem || map.includes(nameFilter)),
      );
      const choices = [[undefined, text.all] as const, ...RANKS.map((each) => [each, each] as const)];
      const gallery = html`<section class="stack">
        <div class="row spread">
          <h3>
            ${text.list}
            <span class="hint"
              >${text.realCount(all.filter(({ source }) => source === "file").length, all.length)}</span
            >
          </h3>
          <div class="row filters">
            ${segmented<Rank | undefined>(host, {
              name: "rank",
              label: text.rank,
              hideLabel: true,
              value: rank,
              choices,
              change: filterRank,
            })}
            ${button(host, {
              name: "map-files",
              label: HUNT_TEXTS[host.lang].terrain,
              icon: "map",
              press: () => openMapFiles(session),
            })}
          </div>
        </div>
        ${
          shown.length === 0
            ? html`<p class="muted">${text.noMatch}</p>`
            : html`<ul class="gallery">
                ${shown.map((survey) => keyed(survey.map, tile(survey)))}
              </ul>`
        }
      </section>`;
      const opened = detail(session, canvas, study());
      // While a name is being typed its matches come first, where the typist can see them.
      const isFiltering = nameFilter !== "" && searchProblem === "" && nameFilter !== chosen;
      return html`<div class="field">
          <label class="field"
            ><span class="label">${text.search}</span>
            <input
              type="search"
              data-field="search"
              autocomplete="off"
              autocapitalize="off"
              spellcheck="false"
              maxlength="500"
              placeholder=${text.example}
              @input=${search}
          /></label>
          <small class="error" role="status">${searchProblem}</small>
        </div>
        <div class="stack ${isFiltering ? "filtering" : ""}">${opened}${gallery}</div>`;
    },
    rendered() {
      canvas.rendered();
      thumbnails.refresh();
    },
    summary() {
      const text = MAPS_TEXTS[host.lang];
      const { survey, chances } = study();
      const odds = RANKS.filter((each) => chances[each] > 0).map(
        (each) => `Rank ${each} ${formatChance(host.lang, chances[each])}`,
      );
      const lines = [odds.length > 0 ? `${text.whichRank}: ${odds.join("; ")}.` : text.never];
      return {
        title: survey.map,
        lines,
        table: { head: [HUNT_TEXTS[host.lang].map, survey.map], rows: figuresOf(session, survey) },
      };
    },
    picture() {
      const { map, source } = study().survey;
      return canvas.picture((context, camera) =>
        paintMarkers(context, camera, [], source === "file" ? map : `${map} · ${STAND_IN[host.lang]}`),
      );
    },
    destroy() {
      canvas.destroy();
      thumbnails.destroy();
    },
  };
}
