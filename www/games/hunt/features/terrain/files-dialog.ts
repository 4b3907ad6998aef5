// Real terrain in one step: the game's folder, its archives, or any map files.
import { html, nothing, type TemplateResult } from "lit-html";
import { describeRules, huntLimits } from "#engine/hunt/bingo_book.js";
import { button, fileButton } from "../../../../kit/controls.ts";
import { icon } from "../../../../kit/icons.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { download } from "../../../../kit/transfer.ts";
import { CACHE_NAME, joinCaches } from "../../model/maps/map-set.ts";
import { openOwnMaps } from "../../model/maps/stored.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { TerrainContext } from "./context.ts";
import styles from "./files-dialog.css";
import { Loader } from "./loader.ts";
import { reportList } from "./reports.ts";
import { TERRAIN_TEXTS } from "./texts.ts";

/** Only the standalone page loads files, and it has one widget. */
let pageLoader: Loader | undefined;
let isOpen = false;

async function load({ host, facts }: TerrainContext, loader: Loader, files: File[]): Promise<void> {
  // The published maps too, since the maps outlive this scenario and its rules.
  const wanted = [...new Set([...facts.maps, ...describeRules({}).maps])].sort();
  const passing = await loader.load(files, wanted);
  if (!isOpen) host.notify(TERRAIN_TEXTS[host.lang].finished);
  if (passing.length > 0)
    throw refusalFrom(TERRAIN_TEXTS, (text) =>
      text.longNames(huntLimits().cacheNameLength, passing.join(", ")),
    );
}

function picker(session: TerrainContext, loader: Loader): TemplateResult {
  const { host } = session;
  const text = TERRAIN_TEXTS[host.lang];
  const take = (files: File[]): void => void load(session, loader, files).catch(host.fail);
  const takeFolder = ({ target }: { target: HTMLInputElement }): void => {
    take([...(target.files ?? [])]);
    target.value = "";
  };
  // No game is installed on a phone.
  const isPhone = matchMedia("(hover: none) and (pointer: coarse)").matches;
  const folderButton = html`<label class="button primary">
    ${icon("folder")}${text.pickFolder}
    <input class="sr-only" type="file" webkitdirectory data-field="map-folder" @change=${takeFolder} />
  </label>`;
  return html`<section class="map-source">
    <h3>${text.lead}</h3>
    <p>${isPhone ? text.introOnPhone : text.intro}</p>
    <div class="row">
      ${isPhone ? nothing : folderButton} ${fileButton(text.pick, take, { name: "map-files", multiple: true })}
    </div>
    ${isPhone ? nothing : html`<p class="hint">${text.orDrop}</p>`}
  </section>`;
}

function progressBar({ host }: TerrainContext, loader: Loader): TemplateResult {
  const text = TERRAIN_TEXTS[host.lang];
  const { progress } = loader;
  return html`<div class="map-progress">
    <label>
      ${progress ? text.reading(progress.file) : text.looking}
      <progress value=${progress?.share ?? nothing}></progress>
    </label>
    ${button(host, { name: "cancel-maps", label: text.cancel, press: () => loader.cancel() })}
  </div>`;
}

function status(session: TerrainContext, loader: Loader, real: string[]): TemplateResult {
  const text = TERRAIN_TEXTS[session.host.lang];
  const all = session.facts.maps;
  const missing = all.filter((map) => !real.includes(map));
  const names = (label: string, list: string[]): TemplateResult =>
    html`<p class="hint"><strong>${label}:</strong> ${list.toSorted().join(", ")}</p>`;
  const which = html`<details>
    <summary>${text.which}</summary>
    ${names(text.real, real)} ${names(text.missing, missing)}
  </details>`;
  return html`<div class="map-status" role="status">
      <p class="lead ${missing.length === 0 ? "good" : ""}">${text.status(real.length, all.length)}</p>
      ${loader.outcome ? html`<p class="note">${text[loader.outcome]}</p>` : nothing}
      ${reportList(session, loader.reports)}
    </div>
    ${real.length > 0 && missing.length > 0 ? which : nothing}`;
}

function carrying({ host, maps }: TerrainContext, real: string[]): TemplateResult {
  const text = TERRAIN_TEXTS[host.lang];
  const save = (): void =>
    download(joinCaches(maps.sets.map((set) => set.export(real))), CACHE_NAME, "application/octet-stream");
  return html`<section class="map-part">
    <h3>${text.carry}</h3>
    <div class="row">
      ${button(host, { name: "save-maps", label: text.save, icon: "save", disabled: !real[0], press: save })}
      <span class="hint">${text.saveHint}</span>
    </div>
    <ul>
      ${text.ways.map(([where, how]) => html`<li><strong>${where}:</strong> ${how}</li>`)}
    </ul>
  </section>`;
}

function content(session: TerrainContext, loader: Loader): TemplateResult {
  const { host, maps, facts } = session;
  const text = TERRAIN_TEXTS[host.lang];
  const real = facts.maps.filter((map) => maps.isReal(map));
  const forget = button(host, {
    name: "forget-maps",
    label: text.forget,
    icon: "trash",
    disabled: !loader.own.canForget || loader.isBusy,
    press: () => loader.forget().catch(host.fail),
  });
  const bringBack = button(host, {
    name: "bring-maps-back",
    label: text.bringBack,
    icon: "undo",
    press: () => loader.bringBack().catch(host.fail),
  });
  return html`${picker(session, loader)} ${loader.isBusy ? progressBar(session, loader) : nothing}
    ${status(session, loader, real)} ${carrying(session, real)}
    <details class="map-part">
      <summary>${text.where}</summary>
      <p>${text.why}</p>
      <ul>
        ${text.sources.map(([file, place]) => html`<li><code>${file}</code>: ${place}</li>`)}
      </ul>
    </details>
    <div class="row">${forget} ${loader.forgotten ? bringBack : nothing}</div>`;
}

export async function openFilesDialog(session: TerrainContext, picked: File[]): Promise<void> {
  const { host } = session;
  const own = await openOwnMaps();
  pageLoader ??= new Loader(host, own);
  const loader = pageLoader;
  host.dialog({
    title: HUNT_TEXTS[host.lang].terrain,
    styles: [styles],
    content: () => content(session, loader),
    closed() {
      isOpen = false;
      loader.clear();
    },
  });
  isOpen = true;
  if (picked.length > 0) await load(session, loader, picked);
}
