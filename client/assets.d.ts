declare module '*.css';

/** Made from client/locales by scripts/i18n/vite-plugin.ts. */
declare module 'virtual:languages' {
  type Part = () => Promise<{ default: import('@lingui/core').Messages }>;
  const catalogues: {
    tag: string;
    name: string;
    browserTags: string[];
    /** The words of the script that every page starts with */
    first: Part;
    rest: Part;
  }[];
  export default catalogues;
}
