import { cleanCode } from '../../shared/protocol/codes.ts';
import { accept, type Decision } from '../../shared/protocol/errors.ts';
import type { EventPayload } from '../../shared/protocol/events.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';
import type { MatchPatch } from '../../shared/protocol/patches.ts';
import { REQUESTS, type Ack, type Payload, type RequestName } from '../../shared/protocol/requests.ts';
import type { ClientEvents, Emitter } from './events.ts';
import type { Link } from './link.ts';
import {
  followedBy,
  TOPIC_NAMES,
  type Followed,
  type FollowedViews,
  type TopicName,
  type TopicViews,
} from './topics.ts';

/** Finished matches are followed for their rematch, and tournaments for a correction. A bot that plays all day must not collect them all. */
const FINISHED_FOLLOWED = 10;

/** More than a player has in play at once. */
const PAIRINGS_REMEMBERED = 50;

type Request = <Name extends RequestName>(name: Name, payload: Payload<Name>) => Promise<Ack<Name>>;

/** Adds to the finished that are followed. If that makes too many, it takes out the oldest and gives it. */
function pushOut(finished: Set<string>, newest: string): string | undefined {
  const [oldest = newest] = finished.add(newest);
  if (finished.size <= FINISHED_FOLLOWED) return undefined;
  finished.delete(oldest);
  return oldest;
}

/** A program in plain JavaScript may send a request that this version does not know. */
export function rowOf(name: RequestName): (typeof REQUESTS)[RequestName] | undefined {
  return REQUESTS[name];
}

function subjectOf(name: RequestName, payload: Payload<RequestName>): string | undefined {
  const subject = rowOf(name)?.subject;
  return subject !== undefined && 'id' in payload && payload.id
    ? `${subject}:${cleanCode(payload.id)}`
    : subject;
}

/** The matches and topics that a client follows. It hands on their views, and watches each again on a new connection. */
export class Following {
  /** The followed topics other than matches, by their subjects. */
  private readonly topics = new Map<string, Followed>();
  /** By subject, one function for each call of `follow` that has not been stopped. It takes a refusal. */
  private readonly followers = new Map<string, Set<(refused: Decision<never>) => void>>();
  /** For each followed match, the newest version seen on this connection. */
  private readonly versions = new Map<string, number>();
  /** The latest request on each subject. */
  private readonly latestRequests = new Map<string, RequestName>();
  /** How each subject was watched, to be watched so again. A code holds until another is given. */
  private readonly watchedWith = new Map<string, { code?: string; preview?: boolean }>();
  private readonly finished = new Set<string>();
  private readonly finishedTournaments = new Set<string>();
  /** The subjects that are being watched again, so that connections lost in a row ask for each only once. */
  private readonly resuming = new Set<string>();
  private lastInLine = Promise.resolve();
  /** The latest matches for which `paired` was emitted. */
  private pairings: string[] = [];

  constructor(
    private readonly link: Link,
    private readonly events: Emitter,
    private readonly request: Request,
  ) {
    const { socket, received } = link;
    socket.on('match:update', (match: MatchView) => this.take(received.keep(match)));
    socket.on('patch', (patch: MatchPatch) => {
      const match = received.apply(patch);
      if (match) this.take(match);
      else void this.watchAgain(patch[0]);
    });
    socket.on('tournament:paired', (paired: ClientEvents['paired']) => this.followPairing(paired));
    events.on('tournament', ({ id, entry, status, closesAt }) => {
      // In a self-paced race the player says when to play.
      if (entry?.match && closesAt === undefined) this.followPairing({ tournament: id, id: entry.match });
      if (status === 'over') this.forgetOldTournaments(id);
    });
    socket.on('unfollowed', ({ topic, id }: EventPayload<'unfollowed'>) => {
      const followed = this.topics.get(`${topic}:${id}`);
      if (followed) void this.followAgain(followed);
      else if (topic === 'match') void this.watchAgain(id);
    });
    for (const name of TOPIC_NAMES) {
      socket.on(`${name}:update`, (view: TopicViews[TopicName]) => {
        if (this.topics.has(followedBy(name, view).subject)) events.emit(name, view);
      });
    }
  }

  follow<Name extends keyof FollowedViews>(
    name: Name,
    payload: { id?: string; code?: string },
    listener: (seen: Decision<ClientEvents[Name]>) => void,
  ): () => void {
    const topic: keyof FollowedViews = name;
    const subject = subjectOf(`${topic}:watch`, payload) ?? topic;
    const followers = this.followers.get(subject) ?? new Set();
    const follower = (refused: Decision<never>): void => listener(refused);
    this.followers.set(subject, followers.add(follower));
    const stopListening = this.events.on(name, (view) => {
      if (followedBy(name, view).subject === subject) listener(accept(view));
    });
    void this.request(`${topic}:watch`, payload).then((ack) => {
      // `note` tells every follower of `not_found`.
      if (!ack.ok && followers.has(follower) && !['unavailable', 'not_found'].includes(ack.error.code))
        follower(ack);
    });
    return () => {
      stopListening();
      if (!followers.delete(follower) || followers.size > 0) return;
      this.followers.delete(subject);
      void this.request(`${topic}:unwatch`, payload);
    };
  }

  /** Gives a function that says whether a later request on the same subject has overruled this one. */
  noteRequest(name: RequestName, payload: Payload<RequestName>): () => boolean {
    const subject = subjectOf(name, payload);
    if (subject === undefined) return () => false;
    this.latestRequests.set(subject, name);
    if (name.endsWith(':watch')) {
      const code = ('code' in payload ? payload.code : undefined) ?? this.watchedWith.get(subject)?.code;
      this.watchedWith.set(subject, { code, preview: 'preview' in payload ? payload.preview : undefined });
    }
    return () => (this.latestRequests.get(subject) ?? 'match:unwatch') !== name;
  }

  noteAck(name: RequestName, payload: Payload<RequestName>, ack: Ack<RequestName>): void {
    if ('match' in ack) this.take(ack.match);
    const subject = subjectOf(name, payload) ?? '';
    if (
      ack.ok &&
      name === 'match:unwatch' &&
      this.latestRequests.get(subject) === name &&
      'id' in payload &&
      payload.id
    )
      this.forget(cleanCode(payload.id));
    if (ack.ok) this.noteTopics(name, subject, ack);
    else if (ack.error.code === 'not_found' && name.endsWith(':watch'))
      for (const follower of [...(this.followers.get(subject) ?? [])]) follower(ack);
  }

  /** On each new connection. */
  resume(): void {
    for (const id of this.versions.keys()) {
      // A restored store may have gone back, so a new connection takes whatever it is given.
      this.versions.set(id, 0);
      this.resumeOnce(`match:${id}`, () => this.watchAgain(id));
    }
    for (const followed of this.topics.values())
      this.resumeOnce(followed.subject, () =>
        this.finishedTournaments.has(followed.subject)
          ? this.followInLine(followed)
          : this.followAgain(followed),
      );
  }

  private noteTopics(
    request: RequestName,
    requestSubject: string,
    ack: { ok: true } & Partial<TopicViews>,
  ): void {
    for (const name of TOPIC_NAMES) {
      const view = ack[name];
      if (view) {
        const followed = followedBy(name, view);
        this.topics.set(followed.subject, followed);
        this.events.emit(name, view);
      } else if (request === `${name}:unwatch` && this.latestRequests.get(requestSubject) === request) {
        this.forgetTopic(requestSubject);
      }
    }
  }

  private async followAgain({ name, payload, subject }: Followed): Promise<void> {
    if (!this.topics.has(subject) || this.latestRequests.get(subject) === `${name}:unwatch`) return;
    const ack = await this.request(`${name}:watch`, { ...payload, ...this.watchedWith.get(subject) });
    if (!ack.ok && ack.error.code === 'not_found') this.forgetTopic(subject);
  }

  /** The server takes requests in order. On a slow store, a move behind many of these would time out on every connection. */
  private followInLine(followed: Followed): Promise<void> {
    this.lastInLine = this.lastInLine.then(() => this.followAgain(followed));
    return this.lastInLine;
  }

  private followPairing(paired: ClientEvents['paired']): void {
    if (this.pairings.includes(paired.id)) return;
    this.pairings = [...this.pairings, paired.id].slice(-PAIRINGS_REMEMBERED);
    void this.request('match:watch', { id: paired.id });
    this.events.emit('paired', paired);
  }

  private forgetTopic(subject: string): void {
    this.topics.delete(subject);
    this.watchedWith.delete(subject);
    this.latestRequests.delete(subject);
  }

  private take(match: MatchView): void {
    if (match.version < (this.versions.get(match.id) ?? 0)) return;
    this.versions.set(match.id, match.version);
    this.forgetOldResults(match);
    this.events.emit('match', match);
  }

  private forgetOldResults({ id, status }: MatchView): void {
    if (status !== 'over') return;
    const oldest = pushOut(this.finished, id);
    if (oldest !== undefined) this.forget(oldest);
  }

  private forgetOldTournaments(id: string): void {
    const oldest = pushOut(this.finishedTournaments, `tournament:${id}`);
    if (oldest !== undefined && !this.followers.has(oldest)) this.forgetTopic(oldest);
  }

  private resumeOnce(subject: string, watch: () => Promise<void>): void {
    if (this.resuming.has(subject)) return;
    this.resuming.add(subject);
    void watch().finally(() => this.resuming.delete(subject));
  }

  private async watchAgain(id: string): Promise<void> {
    if (this.latestRequests.get(`match:${id}`) === 'match:unwatch') return;
    const ack = await this.request('match:watch', { id, ...this.watchedWith.get(`match:${id}`) });
    if (ack.ok || ack.error.code !== 'not_found') return;
    this.forget(id);
    this.events.emit('gone', { id });
  }

  private forget(id: string): void {
    this.versions.delete(id);
    this.finished.delete(id);
    this.link.received.forget(id);
    this.watchedWith.delete(`match:${id}`);
    this.latestRequests.delete(`match:${id}`);
  }
}
