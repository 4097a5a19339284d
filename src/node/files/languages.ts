/** Which language a person reads, and the file that has it. */
import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  ENGLISH,
  language,
  languageIn,
  speak,
  type Catalogue,
  type Language,
} from '../../language/say.js';
import { packageFile } from '../package-root.js';
import { causeOf } from './read.js';

export function loadLanguage(code: Language): void {
  if (code === language) return;
  const file = fileURLToPath(packageFile(`dist/languages/${code}.cjs`));
  speak(code, code === 'en' ? ENGLISH : (createRequire(file)(file) as Catalogue));
}

/** Only on Windows does Intl know more than the variables do, and asking it is slow. */
export function systemLanguage({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  const hasOwnSetting = process.platform === 'win32';
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (hasOwnSetting ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return languageIn(locale) ?? 'en';
}

const memoryFile = async (): Promise<string> =>
  join((await import('../saves/save-folder.js')).saveFolder(), 'language');

export async function rememberedLanguage(): Promise<Language | undefined> {
  try {
    return languageIn(readFileSync(await memoryFile(), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Gives the cause, if the choice could not be kept. */
export async function rememberLanguage(code: Language): Promise<string | undefined> {
  try {
    const file = await memoryFile();
    mkdirSync(dirname(file), { recursive: true });
    await (await import('./write.js')).writeWhole(file, `${code}\n`);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
