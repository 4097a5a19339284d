import { availableParallelism } from 'node:os';

export default {
  preset: 'ts-jest/presets/default-esm',
  roots: ['<rootDir>/test'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  testTimeout: 60_000,
  // Many tests wait for a program or a terminal, which leaves room for one more.
  maxWorkers: availableParallelism() + 1,
};
