/** This file stands one folder below the root both as source and once bundled into dist/. */
export const packageRoot = new URL('../', import.meta.url);
