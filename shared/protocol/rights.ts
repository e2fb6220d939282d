/** Each request, route and preview names one of these, and the server's core checks it. Most are about the `id` asked for. */
export const RIGHTS = {
  public: 'Anyone at all. On a members’ site, every other right is for members alone.',
  anyone: 'Anyone',
  non_pupil: 'Anyone but a pupil',
  admin: 'An admin',
  match: 'Whoever may see the match',
  tournament: 'Whoever may see the tournament',
  entry: 'Whoever gives a tournament’s code, or may see the one with that id',
  report: 'Whoever may see the tournament, or if it is private, its organiser and the admins',
  organiser: 'The tournament’s organiser, and the admins',
  group: 'The group’s leader and members, and the admins',
  leader: 'The group’s leader, and the admins',
};

export type Right = keyof typeof RIGHTS;
