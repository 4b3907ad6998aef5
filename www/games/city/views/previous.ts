// The way back to the battle before a restart.
import { nothing, type TemplateResult } from "lit-html";
import { button } from "../../../kit/controls.ts";
import { headline } from "../report.ts";
import type { City } from "../session.ts";

/** Unlike undo, it outlasts a reload. */
export function previousButton(city: City): TemplateResult | typeof nothing {
  const press = (): void => {
    city.bringBackPrevious();
    city.taps.pause();
    city.host.announce(headline(city));
  };
  const look = { label: city.t.previousBattle, icon: "undo", kind: "quiet", name: "previous" } as const;
  return city.previous ? button(city.host, { ...look, press }) : nothing;
}
