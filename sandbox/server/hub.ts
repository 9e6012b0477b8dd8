import type { Server, Socket } from "socket.io";
import { childrenOf, type DocumentName } from "../common/document-types";
import { asData } from "../common/objects";
import { parseWithOperators } from "../common/operators";
import type { Broadcast, Credentials, Operation, PackOperation, Welcome } from "../common/protocol";
import { randomID } from "../common/utils";
import { type Database, summarize } from "./database";
import { messageOf } from "./errors";

export interface Emission {
  action: "emit";
  channel: string;
  data: unknown;
}

export type Request = (Operation | PackOperation | Emission) & { userId: string };

/**
 * Sees each request before the server acts on it. Awaiting delays it, with all that the same tab sent after it;
 * throwing fails it. An emission can also be dropped or repeated.
 */
export type Interceptor = (request: Request) => unknown;

/** The tabs' connections: requests in, broadcasts out in one order. */
export class Hub {
  readonly interceptors = new Set<Interceptor>();
  readonly #run = randomID();
  readonly #users = new Map<Socket, string>();

  constructor(
    readonly io: Server,
    readonly database: Database,
    readonly onChange: () => void,
  ) {
    io.use(({ handshake }, next) => {
      const known = database.world.users.some(({ _id, role }) => _id === handshake.auth.userId && role !== 0);
      next(known ? undefined : new Error("This world has no such user."));
    });
    io.on("connection", (socket) => this.#connect(socket, { userId: "", ...socket.handshake.auth }));
  }

  get online(): string[] {
    return [...new Set(this.#users.values())];
  }

  #connect(socket: Socket, credentials: Credentials): void {
    const { userId } = credentials;
    let queue = Promise.resolve();
    const inOrder = (task: () => Promise<void>, fail: (message: string) => void): void => {
      queue = queue.then(task).catch((error) => fail(messageOf(error)));
    };
    this.#users.set(socket, userId);
    this.#greet(socket, credentials);
    this.io.emit("online", this.online);

    socket.on("request", (requestId: string, json: string) =>
      inOrder(
        () => this.#handle({ ...parseWithOperators<Operation | PackOperation>(json), userId }, requestId),
        (message) => socket.emit("refused", requestId, message),
      ),
    );
    socket.on("relay", (channel: string, data: unknown, options: unknown) =>
      inOrder(
        () => this.#relay(socket, { action: "emit", channel, data, userId }, asData(options).recipients),
        // An emission has no answer, so a failed one is simply lost.
        () => {},
      ),
    );
    socket.on("readPack", (id: string, answer: (json: string) => void) => {
      answer(JSON.stringify(this.database.packs.find(({ metadata }) => metadata.id === id)?.documents ?? []));
    });
    socket.on("readWorld", (name: DocumentName, answer: (json: string) => void) =>
      inOrder(
        async () => answer(JSON.stringify(childrenOf(this.database.world, name))),
        () => {},
      ),
    );
    socket.on("disconnect", () => {
      this.#users.delete(socket);
      this.io.emit("online", this.online);
    });
  }

  /** A tab that comes back is not sent what it missed: no source says that Foundry does so. */
  #greet(socket: Socket, { run }: Credentials): void {
    if (!run) {
      const { world, packs, sources } = this.database;
      const welcome: Welcome = {
        run: this.#run,
        manifest: sources.manifest,
        world: { ...world, packs: packs.map(summarize) },
        online: this.online,
      };
      socket.emit("welcome", JSON.stringify(welcome));
    } else if (run !== this.#run) socket.emit("stale");
  }

  async #intercept(request: Request): Promise<unknown> {
    let verdict: unknown;
    for (const interceptor of [...this.interceptors]) verdict = (await interceptor(request)) ?? verdict;
    return verdict;
  }

  async #handle(request: (Operation | PackOperation) & { userId: string }, requestId: string): Promise<void> {
    await this.#intercept(request);
    const changes =
      "documentName" in request
        ? this.database.modify(request, request.userId)
        : [this.database.managePack(request, request.userId)];
    for (const change of changes) {
      const answers = change === changes.at(-1) ? requestId : undefined;
      const broadcast: Broadcast = { requestId: answers, change };
      this.io.emit("broadcast", JSON.stringify(broadcast));
    }
    this.onChange();
  }

  /** Without the manifest's flag, or on another channel, nothing arrives and nothing is logged. */
  async #relay(sender: Socket, emission: Emission & { userId: string }, recipients: unknown): Promise<void> {
    const { manifest } = this.database.sources;
    if (!manifest.socket || emission.channel !== `system.${manifest.id}`) return;
    const verdict = await this.#intercept(emission);
    const copies = verdict === "drop" ? 0 : verdict === "repeat" ? 2 : 1;
    for (const [socket, userId] of this.#users) {
      if (socket === sender || (Array.isArray(recipients) && !recipients.includes(userId))) continue;
      for (let copy = 0; copy < copies; copy++) socket.emit(emission.channel, emission.data, emission.userId);
    }
  }
}
