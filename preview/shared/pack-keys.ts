/** A copy without the `_key` that makes a document, or a child of it, a record of a pack's database. */
export function withoutKeys<Data>(document: Data): Data {
  return JSON.parse(JSON.stringify(document, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data;
}
