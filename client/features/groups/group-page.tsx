import type { JSX } from 'preact';
import { useTitle } from '../../kit/shell/context.ts';
import { ClubHome } from './club-home.tsx';
import { GroupFrame, type GroupProps } from './group-frame.tsx';
import { PupilHome } from './pupil/pupil-home.tsx';
import { TeacherHome } from './teacher-home.tsx';

function Home({ group }: GroupProps): JSX.Element {
  useTitle(group.name);
  if (group.kind === 'club') return <ClubHome group={group} />;
  return group.leader ? <TeacherHome group={group} /> : <PupilHome group={group} />;
}

export function GroupPage({ id }: { id: string }): JSX.Element {
  return <GroupFrame id={id} Content={Home} />;
}
