const namesTests = process.argv.some((word) => /^(\.[\\/])?test[\\/]/.test(word));

export default {
  preset: 'ts-jest/presets/default-esm',
  roots: ['<rootDir>/test'],
  // See test/support/batch.ts.
  testRegex: namesTests ? '\\.test\\.ts$' : '\\.batch\\.ts$',
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  testTimeout: 60_000,
  // One for each batch, even on two cores, since many tests wait for a program or a terminal.
  maxWorkers: 4,
};
