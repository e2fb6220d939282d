declare module '*.css';

/** Made from client/locales by scripts/i18n/vite-plugin.ts. */
declare module 'virtual:languages' {
  const catalogues: {
    tag: string;
    name: string;
    browserTags: string[];
    load(): Promise<{ default: import('@lingui/core').Messages }>;
  }[];
  export default catalogues;
}
