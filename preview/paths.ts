/** Where things are in a checkout. */
import { join } from "node:path";

export const SOURCE_DIRECTORY = import.meta.dirname;
export const SYSTEM_DIRECTORY = join(SOURCE_DIRECTORY, "../dist");
export const BUILD_DIRECTORY = join(SOURCE_DIRECTORY, "../build/preview");
export const CLIENT_DIRECTORY = join(BUILD_DIRECTORY, "client");
