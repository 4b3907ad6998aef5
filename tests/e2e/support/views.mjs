// The page's views, from its own catalog, so that a new one is tested with no change here.
export { PAGE_VIEWS as VIEWS } from "../../../scripts/lib/views.mjs";

const CONTENT = {
  hunt: /Um Nukenin foi invocado/,
  split: /120\.000/,
  guide: /Como funciona/,
  today: /\d\d:57/,
  mural: /Procurado/,
  maps: /Prontera/,
  odds: /tentativas/,
  staff: /Rank S/,
  city: /Saibaman/,
  castle: /Cavaleiro/,
};

/** What a view says once it has drawn, in Portuguese and with seed 7. Any other must at least have some text. */
export const contentOf = (view) => CONTENT[view] ?? /(\S+\s+){30}/;
