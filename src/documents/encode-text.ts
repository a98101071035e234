const MULTI_BYTE_ENCODINGS = /^(?:gb|big5|euc-|shift_jis|iso-2022)/;

/** Encodes `text` in the WHATWG `encoding`. Throws if the encoding lacks one of its characters. */
export async function encodeText(text: string, encoding: string): Promise<Uint8Array> {
  const name = encoding.toLowerCase();
  if (name === 'utf-8') return new TextEncoder().encode(text);
  if (name.startsWith('utf-16')) {
    const { utf16fromStringLoose } = await import('@exodus/bytes/utf16.js');
    return utf16fromStringLoose(text, name === 'utf-16le' ? 'uint8-le' : 'uint8-be') as Uint8Array;
  }
  if (MULTI_BYTE_ENCODINGS.test(name))
    return (await import('@exodus/bytes/multi-byte.js')).createMultibyteEncoder(name)(text);
  return (await import('@exodus/bytes/single-byte.js')).createSinglebyteEncoder(name)(text);
}
