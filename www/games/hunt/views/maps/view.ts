// The `maps` view: from an announcement to a plan for searching its map. Nothing here edits the scenario.

import { html, nothing, type TemplateResult } from "lit-html";
import type { MapSurvey } from "#engine/hunt/bingo_book.js";
import { mapCanvasStyles } from "../../../../kit/canvas/map-canvas.ts";
import { formatChance } from "../../../../kit/format.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { View } from "../../../../shell/contract.ts";
import { paintMarkers } from "../../features/board/picture.ts";
import { readRouteLink } from "../../features/search/link.ts";
import { MemberRoute } from "../../features/search/member.ts";
import { planPanel } from "../../features/search/panel.ts";
import planStyles from "../../features/search/plan.css";
import { Search } from "../../features/search/search.ts";
import { SEARCH_TEXTS } from "../../features/search/texts.ts";
import type { MapsPlace } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { Finder } from "./finder.ts";
import { mapList } from "./list.ts";
import styles from "./maps.css";
import { OpenMap } from "./open-map.ts";
import { figuresCard, figuresOf, heading, possibleRanks, type Study, studyMap } from "./study.ts";
import { MAPS_TEXTS } from "./texts.ts";
import { Thumbnails } from "./thumbnails.ts";

export function createView(session: HuntSession): View<MapsPlace> {
  const { host, maps } = session;
  const search = new Search(session);
  const openMap = new OpenMap(session, search);
  const thumbnails = new Thumbnails(session);
  let { map: chosen, rank } = session.openMap ?? {};
  /** The route that a link brought, which takes the view's place until it is closed. */
  let member: MemberRoute | undefined;
  let closeRoute: (() => void) | undefined;
  const studyMemo = new Memo<Study>();
  const surveysMemo = new Memo<MapSurvey[]>();

  const surveys = (): MapSurvey[] =>
    surveysMemo.get([session.facts, maps.revision], () =>
      session.facts.maps.toSorted().map((map) => maps.atlas.survey(map, session.facts.changes)),
    );
  const study = (): Study => {
    const all = session.facts.maps;
    const ofRank = rank && session.facts.rules.ranks[rank].maps[0];
    const candidates = [finder.read().map, chosen, ofRank, session.state.hunt.death.map, all[0]];
    const map = candidates.find((name) => all.includes(name as string)) as string;
    return studyMemo.get([map, session.facts, maps.revision], () => studyMap(session, map));
  };
  const keep = (): void => {
    session.openMap = { map: study().survey.map, rank };
    host.update();
  };
  const announced = (map: string): void => {
    chosen = map;
    keep();
    search.announced(study().survey.map);
  };
  const finder = new Finder(session, announced);
  let wantsFocus = false;
  const open = (map: string): void => {
    finder.clear();
    wantsFocus = true;
    announced(map);
  };

  const detail = (): TemplateResult => {
    const open = study();
    search.show(open.survey.map);
    return html`<div class="columns detail">
      ${heading(session, open)} ${openMap.render(open)} ${planPanel(session, search, open.survey.map)}
      ${figuresCard(session, open)}
    </div>`;
  };

  return {
    styles: [mapCanvasStyles, styles, planStyles],
    histories: [search.history],
    place: () => (member ? undefined : { map: study().survey.map, rank }),
    goTo(place) {
      closeRoute?.();
      finder.clear();
      chosen = place.map;
      if (!place.isAnnounced) rank = place.rank;
      keep();
      if (place.isAnnounced) search.announced(study().survey.map);
    },
    render() {
      if (member) return member.render();
      const { part, error } = finder.read();
      // Under a text that names no map, the last map's rank and plan would pass for the answer.
      const isAnswered = part === undefined && error === undefined;
      const list = mapList(session, {
        surveys: surveys(),
        rank,
        part,
        current: isAnswered ? study().survey.map : undefined,
        filter(choice) {
          chosen = study().survey.map;
          rank = choice;
          keep();
        },
        open,
      });
      return html`${finder.render(error)}${isAnswered ? detail() : nothing}${list}`;
    },
    rendered() {
      (member ?? openMap).canvas.rendered();
      thumbnails.refresh();
      if (!wantsFocus) return;
      wantsFocus = false;
      const name = host.root.querySelector<HTMLElement>(".map-name");
      name?.focus({ preventScroll: true });
      name?.scrollIntoView({ block: "start" });
    },
    receiveLink(payload, done) {
      const route = readRouteLink(payload);
      // Refuses what is no map's name.
      maps.atlas.info(route.map);
      member?.canvas.destroy();
      closeRoute = () => {
        member?.canvas.destroy();
        member = closeRoute = undefined;
        done();
      };
      member = new MemberRoute(session, route, () => {
        closeRoute?.();
        open(route.map);
      });
    },
    summary() {
      const text = MAPS_TEXTS[host.lang];
      const { survey, chances } = study();
      const odds = possibleRanks(study()).map(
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
      const map = member?.map ?? study().survey.map;
      const footer = maps.isReal(map) ? map : `${map} · ${SEARCH_TEXTS[host.lang].noTerrain}`;
      return (member ?? openMap).canvas.picture((context, camera) =>
        paintMarkers(context, camera, [], footer),
      );
    },
    destroy() {
      member?.canvas.destroy();
      openMap.canvas.destroy();
      search.destroy();
      thumbnails.destroy();
    },
  };
}
