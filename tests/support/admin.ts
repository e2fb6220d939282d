import { inviteAdmin } from '../../server/features/admin/roles.ts';

/** The code of a new admin link, as `duelhall admin` makes it. */
export const adminCode = (site) => inviteAdmin(site.app.store, { id: null, at: site.app.time.wall() });

export async function connectAdmin(site, name = 'Host') {
  const admin = await site.connect({ name });
  await admin.ask('admin:claim', { code: await adminCode(site) });
  return admin;
}

/** Turns the site to members. Gives a way to make the code of an invitation. */
export async function closeSite(admin, keep = false) {
  await admin.ask('admin:site', { access: 'members', keep });
  return async (terms = {}) => (await admin.send('admin:invite', terms)).code;
}

/** The `reason` with which a connection is refused, or else its code. */
export const refusalOf = (connecting) =>
  connecting.then(
    () => 'let in',
    ({ data }) => data.reason ?? data.code,
  );
