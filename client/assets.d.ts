declare module '*.css';

/** Made from client/locales by scripts/i18n/vite-plugin.ts. */
declare module 'virtual:languages' {
  interface Part {
    default: import('@lingui/core').Messages;
  }
  const catalogues: {
    tag: string;
    name: string;
    browserTags: string[];
    /** The words of the script that every page starts with, and the way to the rest */
    load: () => Promise<Part & { rest: () => Promise<Part> }>;
  }[];
  export default catalogues;
}
