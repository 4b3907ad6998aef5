// The `maps` view: the maps by rank, one map's search, or the route that a link brought. Nothing here edits
// the scenario.

import { html, nothing, type TemplateResult } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { mapCanvasStyles } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { View } from "../../../../shell/contract.ts";
import { paintMarkers } from "../../features/board/picture.ts";
import { mapHeading } from "../../features/search/heading.ts";
import { MemberRoute } from "../../features/search/member.ts";
import { MyRoute, routeOf, type Sent } from "../../features/search/my-route.ts";
import { ownLead, planPanel } from "../../features/search/panel.ts";
import planStyles from "../../features/search/plan.css";
import { Search } from "../../features/search/search.ts";
import { SEARCH_TEXTS, searcherName } from "../../features/search/texts.ts";
import type { MapsPlace } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { Finder } from "./finder.ts";
import galleryStyles from "./gallery.css";
import { mapGallery } from "./gallery.ts";
import styles from "./maps.css";
import { OpenMap } from "./open-map.ts";
import { figuresCard, rankChances, type Study, studyMap } from "./study.ts";
import { gallerySummary, mapSummary } from "./summary.ts";
import { MAPS_TEXTS } from "./texts.ts";
import { Thumbnails } from "./thumbnails.ts";

export function createView(session: HuntSession): View<MapsPlace> {
  const { host, maps } = session;
  const search = new Search(session);
  const mine = new MyRoute(host);
  const openMap = new OpenMap(session, search);
  const thumbnails = new Thumbnails(session);
  const studyMemo = new Memo<Study>();
  let { map: chosen, rank } = session.openMap ?? {};
  /** A link's route, which takes the view's place until it is closed. */
  let member: MemberRoute | undefined;
  /** Takes that link out of the address. */
  let forgetLink: (() => void) | undefined;
  /** Gives what takes the focus after the next redraw. */
  let focus: (() => HTMLElement | null | undefined) | undefined;

  const study = (): Study | undefined => {
    const map = chosen;
    if (map === undefined || !(session.facts.maps.includes(map) || search.wasSentTo(map))) return undefined;
    return studyMemo.get([map, session.facts, maps.revision], () => studyMap(session, map));
  };
  const show = (map: string | undefined): void => {
    member?.canvas.destroy();
    forgetLink?.();
    member = forgetLink = undefined;
    chosen = map;
    session.openMap = { map, rank };
    host.update();
  };
  const finder = new Finder(session, (map, isAnnouncement) => {
    show(map);
    if (isAnnouncement) search.seek(map);
  });
  const open = (map: string): void => {
    finder.clear();
    show(map);
    focus = () => host.root.querySelector<HTMLElement>(".map-name");
  };
  const backToGallery = (): void => {
    const left = chosen;
    finder.clear();
    show(undefined);
    focus = () =>
      [...host.root.querySelectorAll<HTMLElement>(".tile")].find(
        (tile) => tile.querySelector("strong")?.textContent === left,
      );
  };

  const showRoute = (sent: Sent): void => {
    // Refuses what is no map's name.
    maps.atlas.info(sent.orders.map);
    show(undefined);
    member = new MemberRoute(session, mine, sent, {
      showMine,
      close() {
        if (member && !mine.otherThan(member.sent)) mine.setClosed(true);
        open(sent.orders.map);
      },
    });
  };
  function showMine(): void {
    const { current } = mine;
    if (!current) return;
    if (current.isClosed) mine.setClosed(false);
    showRoute(current);
  }
  if (chosen === undefined && mine.current && !mine.current.isClosed) host.attempt(showMine);

  const wayToMyRoute = (): TemplateResult | typeof nothing => {
    const { current } = mine;
    const route = current && routeOf(current);
    if (!current || !route) return nothing;
    const text = SEARCH_TEXTS[host.lang];
    return html`<div class="note row my-route">
      <p>${text.routeOf(searcherName(host.lang, route), current.orders.map)}</p>
      ${button(host, { name: "my-route", label: MAPS_TEXTS[host.lang].openRoute, press: showMine })}
    </div>`;
  };

  const detail = (shown: Study): TemplateResult => {
    const { map } = shown.survey;
    search.show(map);
    const { quarry } = search;
    const back = { name: "all-maps", label: MAPS_TEXTS[host.lang].allMaps, press: backToGallery };
    const ranks = rankChances(session, shown, quarry?.rank);
    return html`<div class="columns detail">
        ${mapHeading(host, { map, spawnedAt: quarry?.at, back, ranks })} ${ownLead(host, search, map)}
        ${openMap.render(shown)} ${planPanel(session, search, map)} ${figuresCard(session, shown)}
      </div>
      ${wayToMyRoute()}`;
  };

  const gallery = (part: string | undefined): TemplateResult => {
    const filter = (choice: typeof rank): void => {
      rank = choice;
      show(undefined);
    };
    return html`${wayToMyRoute()}${mapGallery(session, { rank, part, filter, open })}`;
  };

  return {
    styles: [mapCanvasStyles, styles, galleryStyles, planStyles],
    histories: [search.history],
    place: () => (member ? { isMyRoute: true } : { map: chosen, rank }),
    goTo(place) {
      if (place.isMyRoute) return showMine();
      const { map, quarry } = place;
      finder.clear();
      rank = place.rank;
      show(map);
      if (map && quarry) search.seek(map, quarry);
    },
    render() {
      if (member) return member.render();
      const { part, error } = finder.read();
      // Under a text that names no map, the last map's rank and plan would pass for the answer.
      const shown = part === undefined && error === undefined ? study() : undefined;
      // The gallery keeps its painted thumbnails while a map is open.
      return html`<div class="finder">${finder.render(error)}</div>
        ${cache(shown ? detail(shown) : gallery(part))}`;
    },
    rendered() {
      (member ?? openMap).canvas.rendered();
      thumbnails.refresh();
      const target = focus?.();
      focus = undefined;
      target?.focus({ preventScroll: true });
      target?.scrollIntoView({ block: target.matches(".tile") ? "center" : "nearest" });
    },
    takePaste: (text) => finder.take(text),
    receiveLink(payload, done) {
      const sent = mine.arrival(payload);
      // The address holds the new link by now.
      forgetLink = undefined;
      showRoute(sent);
      forgetLink = done;
      mine.offer(sent);
    },
    summary() {
      const shown = study();
      return shown ? mapSummary(session, shown) : gallerySummary(session, rank);
    },
    get picture() {
      const map = member?.sent.orders.map ?? study()?.survey.map;
      if (map === undefined) return undefined;
      const footer = maps.isReal(map) ? map : `${map} · ${SEARCH_TEXTS[host.lang].noTerrain}`;
      return () =>
        (member ?? openMap).canvas.picture((context, camera) => paintMarkers(context, camera, [], footer));
    },
    destroy() {
      member?.canvas.destroy();
      openMap.canvas.destroy();
      search.destroy();
      thumbnails.destroy();
    },
  };
}
