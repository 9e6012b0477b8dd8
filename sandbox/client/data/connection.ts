import { io, type Socket } from "socket.io-client";
import { parseWithOperators } from "../../common/operators";
import type { Broadcast, Credentials, Operation, PackOperation, Welcome } from "../../common/protocol";
import { randomID } from "../../common/utils";
import { host } from "../core/globals";

type Receiver = (change: Broadcast["change"]) => unknown[];

interface Pending {
  resolve(results: unknown[]): void;
  reject(error: Error): void;
}

/**
 * The tab's line to the server. Every write, its own too, takes effect when its broadcast arrives. One that is on its way
 * when the connection breaks is never answered.
 */
class Connection {
  readonly #pending = new Map<string, Pending>();
  readonly #credentials: Credentials = { userId: "" };
  #backlog: Broadcast[] = [];
  #receiver?: Receiver;
  /** The ids of the users who have a tab open. */
  online: string[] = [];

  readonly socket: Socket = io({
    path: `${host.prefix}/socket.io`,
    transports: ["websocket"],
    autoConnect: false,
    reconnectionDelay: 250,
    auth: (send) => send(this.#credentials),
  });

  open(userId: string): Promise<Welcome> {
    this.#credentials.userId = userId;
    this.socket
      .on("broadcast", (json: string) => this.#accept(parseWithOperators(json)))
      .on("refused", (id: string, message: string) => this.#take(id)?.reject(new Error(message)))
      .on("online", (online: string[]) => (this.online = online))
      .on("stale", () => location.reload());
    return new Promise((resolve, reject) => {
      this.socket.once("connect_error", reject).once("welcome", (json: string) => {
        const welcome: Welcome = JSON.parse(json);
        this.#credentials.run = welcome.run;
        this.online = welcome.online;
        resolve(welcome);
      });
      this.socket.connect();
    });
  }

  /** Starts handing over broadcasts, first those that came while the world was loading. */
  listen(receiver: Receiver): void {
    this.#receiver = receiver;
    for (const broadcast of this.#backlog.splice(0)) this.#deliver(broadcast, receiver);
  }

  request(operation: Operation | PackOperation): Promise<unknown[]> {
    const id = randomID();
    const json = JSON.stringify(operation);
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      this.socket.emit("request", id, json);
    });
  }

  #accept(broadcast: Broadcast): void {
    if (this.#receiver) this.#deliver(broadcast, this.#receiver);
    else this.#backlog.push(broadcast);
  }

  #deliver({ requestId = "", change }: Broadcast, receiver: Receiver): void {
    const request = this.#take(requestId);
    try {
      const results = receiver(change);
      request?.resolve(results);
    } catch (error) {
      console.error(error);
      request?.reject(new Error(String(error), { cause: error }));
    }
  }

  #take(id: string): Pending | undefined {
    const request = this.#pending.get(id);
    this.#pending.delete(id);
    return request;
  }
}

export const connection = new Connection();
