// A value that a field has refused holds back the action that would use the old one.
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";
import { refusalFrom } from "./refusal.ts";

const TEXTS: Texts<(label: string) => string> = {
  "pt-BR": (label) => `Corrija “${label}” antes de continuar.`,
  en: (label) => `Correct “${label}” before going on.`,
};

/** Throws if a field inside the `scope` selector shows a refusal, and puts the focus on that field. */
export function checkFields(host: Host, scope: string): void {
  const field = host.root.querySelector<HTMLElement>(`:is(${scope}) [aria-invalid=true]`);
  if (!field) return;
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
  throw refusalFrom(TEXTS, (say) => say(field.getAttribute("aria-label") ?? ""));
}
