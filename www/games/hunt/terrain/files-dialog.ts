// Loading map files: many at once, with progress and a report on each.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, fileButton } from "../../../kit/controls.ts";
import { formatCount } from "../../../kit/format.ts";
import { icon } from "../../../kit/icons.ts";
import type { Texts } from "../../../kit/language.ts";
import { download } from "../../../kit/transfer.ts";
import { HUNT_TEXTS } from "../texts.ts";
import type { TerrainContext } from "./context.ts";
import { readFile } from "./reader.ts";

const pt = {
  intro:
    "O terreno real pertence à editora do jogo e não vem com esta página. Carregue os seus arquivos: eles não saem do seu aparelho.",
  pick: "Escolher arquivos",
  orDrop: "Ou solte os arquivos sobre a página.",
  status: (real: number, all: number): string => `${real} de ${all} mapas da caçada têm terreno real.`,
  real: "Reais",
  missing: "Ainda em esboço",
  progress: "Lendo os arquivos",
  maps: ["mapa", "mapas"] as [string, string],
  none: (held: string): string =>
    `Este arquivo tem ${held}, nenhum da caçada; o que você procura é db/map_cache.dat.`,
  other: (map: string): string => `${map} foi carregado, mas não é um mapa da caçada.`,
  one: (map: string): string => `${map} agora é real.`,
  some: (held: string, hunts: number): string => `${held}, ${hunts} da caçada.`,
  save: "Salvar só os mapas da caçada",
  saveHint:
    "Gera um map_cache.dat pequeno. Ao lado do index.html de um site, ele vale para todos os visitantes.",
  forget: "Esquecer mapas",
  where: "Onde conseguir",
  sources: [
    [
      "map_cache.dat",
      "pasta db/ do repositório público do rAthena. Tem todos os mapas; o de db/pre-re/ não serve.",
    ],
    [".gat", "do cliente do jogo: abra o data.grf em um editor de GRF e extraia."],
    [".mcache", "pasta maps/re/ do Hercules."],
    [".fld2, .fld2.gz", "pasta fields/ do OpenKore."],
  ],
};

const en: typeof pt = {
  intro:
    "The real terrain belongs to the game's publisher and does not come with this page. Load your own files: they never leave your device.",
  pick: "Choose files",
  orDrop: "Or drop the files on the page.",
  status: (real, all) => `${real} of the hunt's ${all} maps have real terrain.`,
  real: "Real",
  missing: "Still stand-ins",
  progress: "Reading the files",
  maps: ["map", "maps"],
  none: (held) => `This file holds ${held}, none of the hunt's; the one you want is db/map_cache.dat.`,
  other: (map) => `${map} is loaded, but is not one of the hunt's maps.`,
  one: (map) => `${map} is now real.`,
  some: (held, hunts) => `${held}, ${hunts} of the hunt's.`,
  save: "Save just the hunt's maps",
  saveHint: "Makes a small map_cache.dat. Beside a site's index.html, it serves every visitor.",
  forget: "Forget maps",
  where: "Where to get them",
  sources: [
    [
      "map_cache.dat",
      "the db/ folder of rAthena's public repository. It has every map; the one in db/pre-re/ will not do.",
    ],
    [".gat", "from the game's client: open data.grf in a GRF editor and extract them."],
    [".mcache", "Hercules's maps/re/ folder."],
    [".fld2, .fld2.gz", "OpenKore's fields/ folder."],
  ],
};

const TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

interface Report {
  file: string;
  isUseful: boolean;
  message: string;
}

async function loadOne(session: TerrainContext, file: File): Promise<Report> {
  const { host, maps, facts } = session;
  const text = TEXTS[host.lang];
  try {
    const names = await maps.add({ name: file.name, bytes: await readFile(file) });
    const hunts = names.filter((name) => facts.maps.includes(name)).length;
    const held = formatCount(host.lang, names.length, ...text.maps);
    const only = names.length === 1 ? names[0] : undefined;
    const message = only
      ? (hunts ? text.one : text.other)(only)
      : hunts
        ? text.some(held, hunts)
        : text.none(held);
    return { file: file.name, isUseful: hunts > 0, message };
  } catch (error) {
    return { file: file.name, isUseful: false, message: host.explain(error).join(" ") };
  }
}

export function openFilesDialog(session: TerrainContext, picked: File[]): void {
  const { host, maps } = session;
  let reports: Report[] = [];
  let total = 0;
  let queue = Promise.resolve();

  const load = (files: File[]): void => {
    if (reports.length === total) [reports, total] = [[], 0];
    total += files.length;
    host.update();
    queue = queue.then(async () => {
      const before = maps.revision;
      for (const [index, file] of files.entries()) {
        const report = await loadOne(session, file);
        // Stored before the last report shows, so that a reload right after it loses nothing.
        if (index === files.length - 1 && maps.revision !== before) await maps.keep().catch(host.fail);
        reports.push(report);
        host.update();
      }
    });
  };
  const forget = async (): Promise<void> => {
    await maps.forget().catch(host.fail);
    [reports, total] = [[], 0];
    host.update();
  };

  const content = (): TemplateResult => {
    const text = TEXTS[host.lang];
    const all = session.facts.maps;
    const real = all.filter((map) => maps.isReal(map));
    const names = (label: string, list: string[]): TemplateResult =>
      html`<p class="hint"><strong>${label}:</strong> ${list.toSorted().join(", ")}</p>`;
    const save = (): void => download(maps.export(real), "map_cache.dat", "application/octet-stream");
    const line = ({ file, isUseful, message }: Report): TemplateResult =>
      html`<p class="file-report">
        <span class=${isUseful ? "good" : "bad"}>${icon(isUseful ? "check" : "warning")}</span>
        <strong>${file}</strong>: ${message}
      </p>`;
    return html`<p>${text.intro}</p>
      <div class="row">
        ${fileButton(text.pick, load, { name: "map-files", multiple: true })}
        <span class="hint">${text.orDrop}</span>
      </div>
      ${
        reports.length < total
          ? html`<progress aria-label=${text.progress} max=${total} value=${reports.length}></progress>`
          : nothing
      }
      <div role="status">
        ${reports.map(line)}
        <p class="lead">${text.status(real.length, all.length)}</p>
      </div>
      ${
        real.length > 0 && real.length < all.length
          ? [
              names(text.real, real),
              names(
                text.missing,
                all.filter((map) => !real.includes(map)),
              ),
            ]
          : nothing
      }
      <div class="row">
        ${button(host, {
          name: "save-maps",
          label: text.save,
          icon: "save",
          disabled: real.length === 0,
          press: save,
        })}
        ${button(host, {
          name: "forget-maps",
          label: text.forget,
          icon: "trash",
          disabled: !maps.hasOwnFiles || reports.length < total,
          press: forget,
        })}
      </div>
      <p class="hint">${text.saveHint}</p>
      <h3>${text.where}</h3>
      <ul>
        ${text.sources.map(([file, place]) => html`<li><code>${file}</code>: ${place}</li>`)}
      </ul>`;
  };
  host.dialog({ title: HUNT_TEXTS[host.lang].terrain, content });
  if (picked.length > 0) load(picked);
}
