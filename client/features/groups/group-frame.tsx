import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import type { GroupView } from '../../../shared/protocol/groups.ts';
import { onWaking } from '../../kit/device/waking.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { useFollow } from '../../kit/shell/use-follow.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import '../tournaments/tournaments.css';
import './groups.css';

export interface GroupProps {
  group: GroupView;
}

interface FrameProps {
  id: string;
  /** For anyone else, the page is not there. */
  isForLeader?: boolean;
  Content: (props: GroupProps) => JSX.Element;
}

/** Follows a group for one of its pages. */
export function GroupFrame({ id, isForLeader, Content }: FrameProps): JSX.Element {
  const { seen, refresh } = useFollow('group', { id: cleanCode(id) }, (group) => ({
    ...group,
    // Whoever else can see it without being a member is an admin, who has the leader's powers.
    leader: group.leader || group.you === null,
  }));
  // A tablet that was asleep may hold a dead connection.
  useEffect(() => onWaking(refresh), [refresh]);
  const isHidden = seen?.ok ? isForLeader && !seen.value.leader : seen?.error.code === 'not_found';
  if (isHidden) return <NotFound isOpenedBy={() => Promise.resolve(false)} />;
  return <Loaded answer={seen}>{(group) => <Content group={group} />}</Loaded>;
}

interface HeadingProps extends GroupProps {
  title: string;
  children?: ComponentChildren;
}

/** The top of a page that lies one step behind the group's own. */
export function InnerHeading({ group, title, children }: HeadingProps): JSX.Element {
  useTitle(`${title} · ${group.name}`);
  return (
    <div class="card stage stack">
      <div class="row spread">
        <h1>{title}</h1>
        <a class="button quiet" href={`g/${group.id}`}>
          <ArrowLeft /> <bdi translate={false}>{group.name}</bdi>
        </a>
      </div>
      {children}
    </div>
  );
}
