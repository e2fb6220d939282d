declare const self: ServiceWorkerGlobalScope;

/** The service worker's global scope. `worker.registration.scope` is the site's address, with its base path. */
export const worker = self;
