import { takeAdvance } from "./advances.ts";

/** The actions that make a character, and add to her. */
export const growthProcedures = [takeAdvance];
