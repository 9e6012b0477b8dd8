/** A failure whose message is written for the person who started the sandbox. */
export class SandboxError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
