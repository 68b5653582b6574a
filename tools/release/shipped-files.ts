import { listFiles } from "../common/files.ts";

/** Source maps, and LevelDB's lock and diary. Its numbered `.log` files hold data, and must stay. */
const NOT_SHIPPED = ["**/*.map", "packs/**/{LOCK,LOG,LOG.old}"];

/** The files of a build that Foundry needs. */
export function shippedFiles(dist: string): string[] {
  return listFiles(dist, ["**"], NOT_SHIPPED);
}
