import type { Plugin } from 'vite';
import { REQUESTS } from '../../shared/protocol/requests.ts';

/** Of a request's row, the SDK reads only how to send it. Rights, budgets and schemas stay out of the first download. */
export function requestTable(): Plugin {
  return {
    name: 'request-table',
    load(id) {
      if (!id.endsWith('/shared/protocol/requests.ts')) return null;
      const rows = Object.entries(REQUESTS).flatMap(([name, { subject, retry, needsActionId }]) =>
        (subject ?? retry ?? needsActionId) ? [[name, { subject, retry, needsActionId }] as const] : [],
      );
      return `export const REQUESTS = ${JSON.stringify(Object.fromEntries(rows))};`;
    },
  };
}
