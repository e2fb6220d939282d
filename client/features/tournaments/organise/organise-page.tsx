import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { accept, type Decision } from '../../../../shared/protocol/errors.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { useQuery } from '../../../kit/shell/use-query.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { fetchApi, useApi } from '../../../kit/ui/use-api.ts';
import { fetchAllRows } from '../all-rows.ts';
import { inNameOrder } from '../labels.ts';
import { KINDS } from '../race/kind.ts';
import { draftFor, draftLike, type Draft } from './draft.ts';
import { OrganiseForm, ROSTER_KEY } from './organise-form.tsx';

function GroupForm({ first, id }: { first: Draft; id: string }): JSX.Element {
  const answer = useApi('groups/:id', { id });
  return <Loaded answer={answer}>{({ group }) => <OrganiseForm first={first} group={group} />}</Loaded>;
}

async function loadDraftLike(id: string): Promise<Decision<Draft>> {
  const answer = await fetchApi('tournaments/:id', { id });
  if (!answer.ok) return answer;
  const { tournament } = answer.value;
  const rows = tournament.hasRoster ? await fetchAllRows(id) : accept([]);
  if (!rows.ok) return rows;
  const names = inNameOrder(rows.value)
    .map(({ name }) => name)
    .filter((name) => name !== '');
  return accept(draftLike(tournament, names));
}

/** `?kind=` says what it is for, `?group=ID` whose event it is, and `?like=ID` starts from that tournament's settings and roster. */
export function OrganisePage(): JSX.Element {
  const query = useQuery();
  const like = query.get('like');
  const kind = KINDS.find((each) => each === query.get('kind')) ?? 'tournament';
  const roster = useDevice().tab.get(ROSTER_KEY) ?? '';
  const [copied, setCopied] = useState<Decision<Draft>>();
  useEffect(() => {
    if (like !== null) void loadDraftLike(like).then(setCopied);
  }, [like]);
  return (
    <Loaded
      answer={
        like === null ? accept({ ...draftFor(kind), roster, group: query.get('group') ?? undefined }) : copied
      }
    >
      {(first) =>
        first.group ? (
          <GroupForm key={`${first.group} ${like ?? first.format}`} first={first} id={first.group} />
        ) : (
          <OrganiseForm key={like ?? first.format} first={first} />
        )
      }
    </Loaded>
  );
}
