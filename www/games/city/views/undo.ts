import { html, type TemplateResult } from "lit-html";
import { button } from "../../../kit/controls.ts";
import { headline } from "../report.ts";
import type { City } from "../session.ts";

export function undoButtons(city: City): TemplateResult {
  const { host, t, history } = city;
  const travel = (direction: "undo" | "redo", possible: boolean): TemplateResult => {
    const press = (): void => {
      city.travel(direction);
      host.announce(headline(city));
    };
    return button(host, {
      label: t[direction],
      icon: direction,
      kind: "icon",
      name: direction,
      disabled: !possible,
      press,
    });
  };
  return html`<div class="row history">
    ${travel("undo", history.canUndo)}${travel("redo", history.canRedo)}
  </div>`;
}
