// Says what to change when a widget can't start. Part of embed.js, so every byte counts.
import type { Lang, Texts } from "../../kit/language.ts";

const CORS = "Access-Control-Allow-Origin: * (CORS).";
const policy = (origin: string): string => `script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;

const pt = {
  folder: () => "não funciona em file:. Sirva a pasta por http (npm start).",
  policy: (origin: string) => `a Content-Security-Policy da página bloqueou. Permita ${policy(origin)}`,
  network: (origin: string) => `sem resposta de ${origin}. Confira a conexão e recarregue.`,
  cors: (origin: string) => `${origin} precisa servir pkg/ com ${CORS}`,
  files: () =>
    "arquivos faltando ou de versões diferentes. Recarregue sem cache (Ctrl+F5); se continuar, publique a pasta pkg/ inteira de novo.",
};

const en: typeof pt = {
  folder: () => "cannot run from file:. Serve the folder over http (npm start).",
  policy: (origin) => `the page's Content-Security-Policy blocked it. Allow ${policy(origin)}`,
  network: (origin) => `no answer from ${origin}. Check the connection and reload.`,
  cors: (origin) => `${origin} must serve pkg/ with ${CORS}`,
  files: () =>
    "files are missing or from different versions. Reload without cache (Ctrl+F5); if it persists, publish the whole pkg/ folder again.",
};

const ADVICE: Texts<typeof pt> = { "pt-BR": pt, en };

/** What the page's CSP has blocked so far. */
const blocked: string[] = [];
addEventListener(
  "securitypolicyviolation",
  (event) => event.disposition === "enforce" && blocked.push(event.blockedURI),
);

const answers = (url: string, mode: RequestMode): Promise<Response | undefined> =>
  fetch(url, { mode, cache: "no-store" }).catch(() => undefined);

async function causeOf(error: unknown, url: string): Promise<keyof typeof pt> {
  const { origin, protocol } = new URL(url);
  const { stage, file = url } = error as { stage?: string; file?: string };
  if (protocol === "file:") return "folder";
  const isReadable = await answers(file, "cors");
  const isReachable = isReadable ?? (await answers(file, "no-cors"));
  // A violation is reported a moment after the request fails.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const isBlocked = !isReachable && blocked.some((uri) => uri.startsWith(origin));
  if (isBlocked || /unsafe-eval|CSP|Security Policy/.test(`${error}`)) return "policy";
  if (!isReachable || (stage === "fetch" && isReadable)) return "network";
  return isReadable ? "files" : "cors";
}

/** `url` is a file that the widget needs. */
export async function advise(error: unknown, url: string, lang: Lang): Promise<string> {
  const { explained } = error as { explained?: string };
  return `Bingo Book: ${explained ?? ADVICE[lang][await causeOf(error, url)](new URL(url).origin)}`;
}
