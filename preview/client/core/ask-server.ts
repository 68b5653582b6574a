import type { Request } from "../../shared/protocol.ts";
import { notifyText } from "./notifications.ts";
import { connection } from "./session.ts";

/** A refusal is shown to the user even if the caller catches it. */
export async function askServer(request: Request): Promise<unknown> {
  try {
    return await connection.request(request);
  } catch (error) {
    notifyText("error", (error as Error).message);
    throw error;
  }
}
