export const REPORT_REASONS = ['name', 'cheating', 'stalling'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** The `reason` of an `unknown_token` for a token that was once good. Without one, the store has never had it. */
export const REVOKE_REASONS = ['signed_out', 'recovered', 'deleted'] as const;
export type RevokeReason = (typeof REVOKE_REASONS)[number];

export interface DeviceView {
  /** Such as `Safari · iPhone`. Empty if it is not known. */
  label: string;
  /** ISO 8601, to within a day. `null` if it has not connected since the store was upgraded. */
  seenAt: string | null;
  current: boolean;
}

/** What only the player may know of themselves. */
export interface Account {
  admin: boolean;
  hasKey: boolean;
  /** A rating, points, a streak, a tournament or a role, which would go with this browser's data. */
  hasSomethingToLose: boolean;
  devices: DeviceView[];
}
