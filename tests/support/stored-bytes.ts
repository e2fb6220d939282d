import { join } from 'node:path';
import { DATABASE_FILE } from '../../server/core/base/data-dir.ts';
import { connect } from '../../server/core/store/sqlite/driver.ts';

/** All that the rows and indexes of a site on SQLite hold, without the slack in their pages. */
export function storedBytes(site): number {
  const db = connect(join(site.env.DATA_DIR, DATABASE_FILE));
  try {
    return db.prepare('SELECT sum(payload) FROM dbstat', true).get([])[0];
  } finally {
    db.close();
  }
}
