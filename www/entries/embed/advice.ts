// Says what to change when a widget can't start. Part of embed.js, so every byte counts.

/** What the page's CSP has blocked so far. */
const blocked: string[] = [];
addEventListener(
  "securitypolicyviolation",
  (event) => event.disposition === "enforce" && blocked.push(event.blockedURI),
);

const answers = (url: string, mode: RequestMode): Promise<Response | undefined> =>
  fetch(url, { mode, cache: "no-store" }).catch(() => undefined);

/** `url` is a file that the widget needs. */
export async function advise(error: unknown, url: string, english: boolean): Promise<string> {
  const { origin, protocol } = new URL(url);
  const say = (portuguese: string, inEnglish: string): string =>
    `Bingo Book: ${english ? inEnglish : portuguese}`;
  const { stage, explained, file = url } = error as { stage?: string; explained?: string; file?: string };
  if (explained) return say(explained, explained);
  if (protocol === "file:")
    return say(
      "não funciona em file:. Sirva a pasta por http (npm start).",
      "cannot run from file:. Serve the folder over http (npm start).",
    );
  const isReadable = await answers(file, "cors");
  const isReachable = isReadable ?? (await answers(file, "no-cors"));
  // A violation is reported a moment after the request fails.
  await new Promise((resolve) => setTimeout(resolve, 100));
  if (
    /unsafe-eval|CSP|Security Policy/.test(`${error}`) ||
    (!isReachable && blocked.some((uri) => uri.startsWith(origin)))
  ) {
    const fix = `script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
    return say(
      `a Content-Security-Policy da página bloqueou. Permita ${fix}`,
      `the page's Content-Security-Policy blocked it. Allow ${fix}`,
    );
  }
  if (!isReachable || (stage === "fetch" && isReadable)) {
    return say(
      `sem resposta de ${origin}. Confira a conexão e recarregue.`,
      `no answer from ${origin}. Check the connection and reload.`,
    );
  }
  if (!isReadable) {
    const fix = "Access-Control-Allow-Origin: * (CORS).";
    return say(`${origin} precisa servir pkg/ com ${fix}`, `${origin} must serve pkg/ with ${fix}`);
  }
  return say(
    "arquivos faltando ou de versões diferentes. Recarregue sem cache (Ctrl+F5); se continuar, publique a pasta pkg/ inteira de novo.",
    "files are missing or from different versions. Reload without cache (Ctrl+F5); if it persists, publish the whole pkg/ folder again.",
  );
}
