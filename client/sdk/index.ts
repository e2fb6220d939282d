export { Client, connect, ConnectionRefused } from './client.ts';
export type { ClientEvents, ClientOptions } from './client.ts';
export type { ErrorCode, Refusal } from '../../shared/protocol/errors.ts';
export type { Welcome } from '../../shared/protocol/events.ts';
export type { Inbox, Lobby, Reaction } from '../../shared/protocol/hall-views.ts';
export type { Ack, Payload, RequestName } from '../../shared/protocol/requests.ts';
export type { TournamentView } from '../../shared/protocol/tournament-views.ts';
export type { MatchView, Profile } from '../../shared/protocol/views.ts';
