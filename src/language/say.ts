import { folded } from '../base/text.js';
import { messagesWith } from './compiled/en.js';
import { formatsFor } from './formats.js';

/** Each language's code, its name for itself, and the locale of its numbers and lists. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  fr: { name: 'Français', locale: 'fr-FR' },
  es: { name: 'Español', locale: 'es-ES' },
  it: { name: 'Italiano', locale: 'it-IT' },
  de: { name: 'Deutsch', locale: 'de-DE' },
  nl: { name: 'Nederlands', locale: 'nl-NL' },
};
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** Reads "fr", "FR", "fr-CA" or "fr_BE.UTF-8". */
export const languageIn = (locale: string): Language | undefined =>
  LANGUAGE_CODES.find((code) => code === folded(locale).split(/[-_.@]/)[0]);

/** A language's file, compiled. */
export interface Catalogue {
  messagesWith: typeof messagesWith;
  /** The texts of the built-in boards, by their English. */
  boardTexts?: Record<string, string>;
}

export const ENGLISH: Catalogue = { messagesWith };

export let language: Language = 'en';
export let format = formatsFor(LANGUAGES.en.locale);
export let boardTexts: Catalogue['boardTexts'];

/** Made once, since that takes a good part of the start. */
const englishMessages = messagesWith(format);

/** Call a message when it is needed, and not as a module loads: the language may change. */
export let say = englishMessages;

/** For what scripts may name, whatever the language. */
export const inEnglish = (): typeof say => englishMessages;

export function speak(code: Language, catalogue: Catalogue): void {
  language = code;
  format = formatsFor(LANGUAGES[code].locale);
  say = catalogue === ENGLISH ? englishMessages : catalogue.messagesWith(format);
  ({ boardTexts } = catalogue);
}
