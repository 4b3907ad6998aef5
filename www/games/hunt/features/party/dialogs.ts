// The party's two dialogs, which load on demand, and their buttons.
import type { TemplateResult } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import { checkFields } from "../../../../kit/refused-field.ts";
import type { PartyEditor } from "./editor.ts";
import { PARTY_TEXTS } from "./texts.ts";

export function openPasteDialog(editor: PartyEditor, text?: string): void {
  import("../paste/party-preview.ts")
    .then(({ previewParty }) => previewParty(editor, text))
    .catch(editor.session.host.fail);
}

export function pasteButton(editor: PartyEditor): TemplateResult {
  const { host } = editor.session;
  const label = PARTY_TEXTS[host.lang].paste;
  return button(host, { name: "paste-party", label, icon: "paste", press: () => openPasteDialog(editor) });
}

export function verdictButton(
  editor: PartyEditor,
  map: () => HTMLCanvasElement,
  kind?: "primary",
): TemplateResult {
  const { host } = editor.session;
  const press = (): void => {
    checkFields(host, ".workspace");
    import("./verdict.ts").then(({ open }) => open(editor, map)).catch(host.fail);
  };
  return button(host, {
    name: "copy-result",
    label: PARTY_TEXTS[host.lang].copyResult,
    icon: "copy",
    kind,
    press,
  });
}
