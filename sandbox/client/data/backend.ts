import type { DocumentName, Source } from "../../common/document-types";
import { isEmpty } from "../../common/objects";
import { strict } from "../core/strict";
import { connection } from "./connection";

type DocumentClass = { documentName: DocumentName; new (source: Source): ClientDocument };

export const backend = strict("CONFIG.DatabaseBackend", {
  /** New documents from what the server holds. The tab's own collections are left as they are. */
  async get(Class: DocumentClass, { query = {}, ...rest }: { query?: object }): Promise<ClientDocument[]> {
    if (!isEmpty(query) || !isEmpty(rest)) throw new Error("The sandbox models only reading a whole world collection.");
    const sources: Source[] = JSON.parse(await connection.socket.emitWithAck("readWorld", Class.documentName));
    return sources.map((source) => new Class(source));
  },
});
