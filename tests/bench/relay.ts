import { once } from "node:events";
import { connect, createServer } from "node:net";

const LOOPBACK = "127.0.0.1";

/** A loopback relay in front of the sandbox. Once `delayMs` is set, it holds back everything that long, each way. */
export async function startRelay(sandboxUrl: string) {
  const url = new URL(sandboxUrl);
  const port = Number(url.port);
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(port, LOOPBACK);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const later = (act) => (relay.delayMs ? setTimeout(act, relay.delayMs) : act());
      sockets.add(from.setNoDelay());
      from.on("data", (data) => later(() => to.write(data)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => to.destroy());
    }
  });
  await once(server.listen(0, LOOPBACK), "listening");
  url.port = String(server.address().port);
  const relay = {
    url: url.href,
    delayMs: 0,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return relay;
}
