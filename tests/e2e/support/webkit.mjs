// WebKitGTK on a virtual display, through plain WebDriver: Playwright drives only a WebKit build of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "../../../scripts/lib/server.mjs";
import { expect } from "./fixtures.mjs";
import { test as base } from "./host.mjs";

/** WebDriver has no event for a page's errors, so each page lists its own. */
const ERROR_LIST = `<script>
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
</script>`;

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** An element inside a widget is named by two selectors: the widget's, and its own in the shadow root. */
class Tab {
  constructor(session) {
    this.session = session;
  }

  goto(url) {
    return post(`${this.session}/url`, { url });
  }

  evaluate(script, ...args) {
    return post(`${this.session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  }

  texts(widget, selector) {
    return this.evaluate(
      (outer, inner) =>
        [...(document.querySelector(outer)?.shadowRoot?.querySelectorAll(inner) ?? [])].map(
          ({ textContent }) => textContent.trim(),
        ),
      widget,
      selector,
    );
  }

  /** Presses the element with the mouse, and lets go `right` pixels further on. */
  async press(widget, selector, right = 0) {
    const { x, y } = await this.evaluate(
      async (outer, inner) => {
        const find = () => document.querySelector(outer).shadowRoot.querySelector(inner);
        find().scrollIntoView({ block: "center" });
        // WebDriver, unlike Playwright, does not wait for an element to stop moving.
        let [box, stillFrames] = [find().getBoundingClientRect(), 0];
        while (stillFrames < 5) {
          await new Promise(requestAnimationFrame);
          const now = find().getBoundingClientRect();
          [box, stillFrames] = [now, now.x === box.x && now.y === box.y ? stillFrames + 1 : 0];
        }
        return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      },
      widget,
      selector,
    );
    const moveBy = (pixels) => ({ type: "pointerMove", x: x + Math.round(pixels), y });
    const actions = [
      moveBy(0),
      { type: "pointerDown", button: 0 },
      ...(right ? [moveBy(right / 2), moveBy(right)] : []),
      { type: "pointerUp", button: 0 },
    ];
    // One at a time, as a hand gives them: the page draws between a press, a move and a release.
    for (const action of actions) {
      await post(`${this.session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", actions: [action] }],
      });
      await this.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
}

/** Runs `use` with the program started, and then ends it and all that it started. */
async function withProgram(command, args, env, use) {
  const options = { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"], detached: true };
  const program = spawn(command, args, options);
  await once(program, "spawn");
  const exit = once(program, "exit");
  try {
    await use(program);
  } finally {
    process.kill(-program.pid);
    await exit;
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
  display: ({}, use) =>
    withProgram("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1000x24"], {}, async ({ stdout }) =>
      use(`:${String(await once(stdout, "data")).trim()}`),
    ),

  webkit: async ({ display, files }, use) => {
    files.tamper = (_path, reply) =>
      reply.headers["content-type"]?.startsWith("text/html")
        ? { ...reply, body: String(reply.body).replace("<title>", `${ERROR_LIST}<title>`) }
        : reply;
    const spare = await serve(() => {});
    spare.close();
    const { origin, port } = new URL(spare.url);
    const env = { DISPLAY: display, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    await withProgram("WebKitWebDriver", [`--port=${port}`], env, async () => {
      await expect(() => fetch(`${origin}/status`)).toPass({ timeout: 30_000 });
      // With no browser named, the driver starts the MiniBrowser that comes with it.
      const { sessionId } = await post(`${origin}/session`, { capabilities: {} });
      await use(new Tab(`${origin}/session/${sessionId}`));
    });
  },
});
