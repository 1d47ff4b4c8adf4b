import { defineConfig } from 'vitest/config';

const TARBALL = 'test/package/tarball.test.ts';

// Packing rebuilds dist/ and installing needs the registry, so that test runs on its own.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'package' ? TARBALL : 'test/**/*.test.ts'],
    exclude: mode === 'package' ? [] : [TARBALL],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
}));
