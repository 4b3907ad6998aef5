import type { TemplateResult } from "lit-html";
import { undoButtons } from "../../../kit/undo-buttons.ts";
import { headline } from "../report.ts";
import type { City } from "../session.ts";

export const battleUndo = (city: City): TemplateResult =>
  undoButtons(city.host, city.changes, () => city.host.announce(headline(city)));
