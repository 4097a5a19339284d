/** This file stands two folders below the root, both as source and once bundled into dist/cli/. */
export const packageFile = (path: string): URL => new URL(`../../${path}`, import.meta.url);
