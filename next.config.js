// JavaScript, since Next reads this at every start and would load its compiler for TypeScript.

/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  // `npm test` checks types; a start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // A whole room follows this link signed out, and the page would be rendered only to send them on.
  redirects: () => [
    {
      source: '/join/:code([\\w-]+)',
      missing: ['', '__Secure-'].map((prefix) => ({ type: 'cookie', key: `${prefix}next-auth.session-token` })),
      destination: '/sign-in?callbackUrl=/join/:code',
      permanent: false,
    },
  ],
  // Next would reach these through symbolic links, which npm leaves out of a package.
  transpilePackages: ['@prisma/client', 'pg', 'pino', 'shiki'],
  turbopack: {
    root: import.meta.dirname,
    // Only pino's transports use this, and Forklab has none. Its worker thread cannot be bundled.
    resolveAlias: { 'thread-stream': 'node:events' },
  },
  experimental: {
    // Serving must write nothing inside the installed package.
    isrFlushToDisk: false,
    turbopackSourceMaps: false,
  },
};
