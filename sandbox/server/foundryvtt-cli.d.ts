/** The package ships no types. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    source: string,
    destination: string,
    options: { transformEntry(entry: Record<string, unknown>): false },
  ): Promise<void>;
}
