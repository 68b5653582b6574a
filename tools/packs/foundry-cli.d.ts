// The official CLI ships no types. These cover the two calls that the pack compiler makes.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, packFolder: string): Promise<void>;
  export function extractPack(packFolder: string, sourceFolder: string): Promise<void>;
}
