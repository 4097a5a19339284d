import { messagesWith } from './compiled/en.js';
import { formatsFor } from './formats.js';

export const format = formatsFor('en-GB');

/** Call a message when it is needed, and not as a module loads. */
export const say = messagesWith(format);
