import { mkdirSync, writeFileSync } from 'node:fs';
import english from '../src/language/en.js';
import { compiledMessages } from './compile-messages.js';

mkdirSync('src/language/compiled', { recursive: true });
writeFileSync('src/language/compiled/en.ts', compiledMessages(english));
