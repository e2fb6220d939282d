import { inviteAdmin } from '../../server/features/admin/roles.ts';

/** The code of a new admin link, as `duelhall admin` makes it. */
export const adminCode = (site) => inviteAdmin(site.app.store, { id: null, at: Date.now() });

export async function connectAdmin(site, name = 'Host') {
  const admin = await site.connect({ name });
  await admin.ask('admin:claim', { code: await adminCode(site) });
  return admin;
}
