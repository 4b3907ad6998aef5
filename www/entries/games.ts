// The games and their views, for the page and for embeds alike.
import { Catalog, type GameListing } from "../shell/catalog.ts";

const HUNT: GameListing = {
  name: "hunt",
  title: { "pt-BR": "Caçada Nukenin", en: "Nukenin hunt" },
  views: {
    hunt: { "pt-BR": "Caçada", en: "Hunt" },
    split: { "pt-BR": "Divisão", en: "Split" },
    guide: { "pt-BR": "Regras", en: "Rules" },
    today: { "pt-BR": "Hoje", en: "Today" },
    mural: { "pt-BR": "Mural", en: "Mural" },
    maps: { "pt-BR": "Mapas", en: "Maps" },
    odds: { "pt-BR": "Chances", en: "Odds" },
    staff: { "pt-BR": "Balanceamento", en: "Rebalancing" },
  },
  scenarioOptions: ["seed", "rank", "map", "members", "rules", "pity"],
  lastingOptions: ["maps", "zone"],
  backupParts: { maps: () => import("../games/hunt/model/maps/backup.ts") },
  viewOfFile: async (name, text) =>
    (await import("../games/hunt/features/paste/files.ts")).viewOfFile(name, text),
  load: () => import("../games/hunt/game.ts"),
};

const CITY_TITLE = { "pt-BR": "Batalhas da Cidade", en: "City battles" };
const CITY: GameListing = {
  name: "city",
  title: CITY_TITLE,
  views: { city: CITY_TITLE },
  scenarioOptions: [],
  lastingOptions: [],
  load: () => import("../games/city/game.ts"),
};

const CASTLE_TITLE = { "pt-BR": "Castelo das três relíquias", en: "Castle of the three relics" };
const CASTLE: GameListing = {
  name: "castle",
  title: CASTLE_TITLE,
  views: { castle: CASTLE_TITLE },
  scenarioOptions: ["seed"],
  lastingOptions: [],
  load: () => import("../games/castle/game.ts"),
};

export const CATALOG = new Catalog([HUNT, CITY, CASTLE], "hunt");
