function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

// Windows-1252 differs from Latin-1 only here, and some releases of Node confuse the two.
const WINDOWS_0X80_TO_0X9F = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

function decodeAnyEncoding(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => WINDOWS_0X80_TO_0X9F[byte - 0x80] ?? String.fromCharCode(byte),
    ).join('');
  }
}

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export const decode = (bytes: Uint8Array): string =>
  decodeAnyEncoding(bytes).replace(/\r+\n?/g, '\n');
