import type { Host } from "../host";
import { Election } from "./election";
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
}

export function createParts(host: Host): Parts {
  const socket = new Socket(host);
  const election = new Election(host, socket);
  const handover = new Handover(host, socket, election);
  return { host, socket, election, handover, journal: new Journal(host) };
}
