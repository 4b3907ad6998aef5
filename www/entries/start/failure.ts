import type { Lang } from "../../kit/language.ts";
import { advise } from "../embed/advice.ts";

/** Swaps the loading line for the reason why the page could not start. `url` is one of its bundles. */
export async function showFailure(error: unknown, url: string, lang: Lang): Promise<void> {
  const textContent = await advise(error, url, lang);
  const alert = Object.assign(document.createElement("p"), { role: "alert", lang, textContent });
  document.getElementById("progress")?.replaceWith(alert);
}
