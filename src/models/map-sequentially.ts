/** Like `Promise.all(items.map(callback))`, but each call starts only after the previous one has resolved. */
export async function mapSequentially<Item, Result>(
  items: readonly Item[],
  callback: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) results.push(await callback(item, index));
  return results;
}
