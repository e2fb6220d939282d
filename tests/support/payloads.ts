import { REQUESTS } from '../../shared/protocol/requests.ts';
import { SHAPES } from '../../shared/protocol/shapes.ts';

const NO_SUBSCRIPTION = { endpoint: '', keys: { p256dh: '', auth: '' } };

/** Gives each field the first value that its schema takes. */
export function payloadFor(name: string, id: string, usual) {
  const fields = Object.entries(REQUESTS[name].schema(SHAPES).shape).flatMap(([field, schema]) => {
    const isOptional = schema.safeParse(undefined).success;
    if (isOptional && !['id', 'match', 'challenge'].includes(field)) return [];
    const candidates = [usual[field], id, 1, true, [id], {}, NO_SUBSCRIPTION, ...(schema.options ?? [])];
    return [[field, candidates.find((value) => value !== undefined && schema.safeParse(value).success)]];
  });
  return Object.fromEntries(fields);
}
