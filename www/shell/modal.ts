// The widget's one dialog element, which holds whichever dialog is open.
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../kit/controls.ts";
import type { Dialog, Host } from "../kit/host.ts";
import { TEXTS } from "./texts.ts";

function isBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** The first of the two opened the dialog. */
const isSecondTap = ({ detail }: MouseEvent): boolean => detail > 1;

export function modal(host: Host, dialog: Dialog | undefined, notices: TemplateResult): TemplateResult {
  const close = (): void => host.dialog(undefined);
  return html`<dialog
    aria-labelledby="dialog-title"
    @cancel=${(event: Event) => event.target === event.currentTarget && close()}
    @close=${(event: Event) => (event.target as HTMLDialogElement).open || (dialog && close())}
    @mousedown=${(event: MouseEvent) => isBackdrop(event) && !isSecondTap(event) && close()}
  >
    ${
      dialog &&
      keyed(
        dialog,
        html`<div class="dialog-head">
            <h2 id="dialog-title">${dialog.title}</h2>
            ${button(host, { label: TEXTS[host.lang].close, icon: "close", kind: "icon", press: close })}
          </div>
          <div class="stack">${dialog.content()}</div>
          ${notices}`,
      )
    }
  </dialog>`;
}

/** Call after each render. */
export function raiseModal(root: ShadowRoot, isWanted: boolean): void {
  const element = root.querySelector(".root > dialog") as HTMLDialogElement;
  if (isWanted && !element.open) element.showModal();
  if (!isWanted && element.open) element.close();
}
