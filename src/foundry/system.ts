export const SYSTEM_ID = "animusz";

/** The path of one of the system's files. It is relative, so that it holds under a route prefix. */
export const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;
