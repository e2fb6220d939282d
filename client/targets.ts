/** The oldest browsers that the site runs in. The build lowers syntax for them, and a test checks every call. */
export const TARGETS = { safari: 15, chrome: 90, firefox: 91 };
