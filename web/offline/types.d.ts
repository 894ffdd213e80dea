/** Filled in by the build: what the service worker keeps. */
declare const FILES: { url: string; integrity: string; revision: string | null }[];
