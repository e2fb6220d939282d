import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useModule } from '../../kit/ui/use-module.ts';
import { useShell } from '../../kit/shell/context.ts';
import type { MatchExtras } from '../../kit/feature.ts';

const NONE: MatchExtras = {};

/** What the feature that owns the match adds to its page. `undefined` while that loads. */
export function useMatchExtras(match: MatchView): MatchExtras | undefined {
  const kind = useShell().features.find(({ matches }) => matches?.owns(match))?.matches;
  const extras = useModule(kind?.load, kind);
  return kind ? extras : NONE;
}
