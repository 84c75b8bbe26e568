import type { UserConfig } from 'vite';
import { builtFiles } from '../scripts/build/serve-built.ts';

// The demo itself runs from the source. Only its snippets and download links need the built files.
export default {
  server: { fs: { allow: ['..'] } },
  plugins: [builtFiles()],
} satisfies UserConfig;
