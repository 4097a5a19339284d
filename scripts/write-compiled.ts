import { mkdirSync, writeFileSync } from 'node:fs';
import english from '../src/language/en.js';
import { compiledLetters } from './compile-letters.js';
import { compiledMessages } from './compile-messages.js';

mkdirSync('src/language/compiled', { recursive: true });
writeFileSync('src/language/compiled/en.ts', compiledMessages(english));
mkdirSync('src/screen/art/compiled', { recursive: true });
writeFileSync('src/screen/art/compiled/letters.ts', compiledLetters());
