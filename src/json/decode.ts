function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

// Windows-1252 differs from Latin-1 only here, and some releases of Node confuse the two.
const WINDOWS_0X80_TO_0X9F = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

function fromWindows1252(bytes: Uint8Array): string {
  const utf16 = new DataView(new ArrayBuffer(2 * bytes.length));
  bytes.forEach((byte, at) => {
    const isSpecial = byte >= 0x80 && byte <= 0x9f;
    utf16.setUint16(2 * at, isSpecial ? WINDOWS_0X80_TO_0X9F.charCodeAt(byte - 0x80) : byte, true);
  });
  return new TextDecoder('utf-16le').decode(utf16);
}

function decodeAnyEncoding(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return fromWindows1252(bytes);
  }
}

const PIECE = 1 << 16;

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export function decode(bytes: Uint8Array): string {
  const text = decodeAnyEncoding(bytes);
  if (!text.includes('\r')) return text;
  // In pieces, since replacing millions of matches at once takes gigabytes.
  const pieces: string[] = [];
  for (let from = 0, to = 0; from < text.length; from = to) {
    to += PIECE;
    while (text[to - 1] === '\r') to++;
    pieces.push(
      text
        .slice(from, to)
        .split(/\r+\n?/)
        .join('\n'),
    );
  }
  return pieces.join('');
}
