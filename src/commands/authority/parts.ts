import type { Host } from "../host";
import { Committer } from "./commit";
import { Election } from "./election";
import { Executor } from "./execute";
import { Handover } from "./handover";
import { Journal } from "./journal";
import { Socket } from "./socket";

/** What a tab's client, server and reconciler have in common. */
export interface Parts {
  host: Host;
  socket: Socket;
  election: Election;
  handover: Handover;
  journal: Journal;
  committer: Committer;
  executor: Executor;
}

export function createParts(host: Host): Parts {
  const socket = new Socket(host);
  const election = new Election(host, socket);
  const handover = new Handover(host, socket, election);
  const journal = new Journal(host);
  const committer = new Committer(host, journal);
  return { host, socket, election, handover, journal, committer, executor: new Executor(host, journal, committer) };
}
