// A proxy between one browser and the test's server. Unlike a route, it also sees what the service worker asks for.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { server } from "./harness.js";

/**
 * Opens a line, whose `device` is for `visitor`. `received()` counts the bytes of all answers, headers included.
 * `standIn`, once set, may answer a path in the server's place, with a Response.
 */
export async function openLine(t, device) {
  const sockets = new Set();
  const line = {
    down: false,
    standIn: undefined,
    received: () => [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0),
    cut() {
      line.down = true;
      for (const socket of sockets) socket.destroy();
    },
  };
  const proxy = createServer(async (asked, answer) => {
    if (line.down || !asked.url.startsWith(`${server.url}/`)) return answer.destroy();
    const other = await line.standIn?.(new URL(asked.url).pathname);
    if (other) return answer.writeHead(other.status, Object.fromEntries(other.headers)).end(await other.text());
    const onward = request(asked.url, { method: asked.method, headers: asked.headers }, (response) => {
      answer.writeHead(response.statusCode, response.headers).flushHeaders();
      response.pipe(answer);
    });
    onward.on("error", () => answer.destroy());
    answer.on("close", () => answer.writableFinished || onward.destroy());
    asked.pipe(onward);
  });
  proxy.on("connection", (socket) => sockets.add(socket));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    line.cut();
    proxy.close();
  });
  const through = { server: `http://127.0.0.1:${proxy.address().port}` };
  return Object.assign(line, { device: { ...device, serviceWorkers: "allow", proxy: through } });
}

/** Waits until the service worker has all its files and has taken over the page. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
