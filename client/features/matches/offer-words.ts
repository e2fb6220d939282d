import { template, text } from '../../kit/i18n/catalogue.ts';

export const HALL_WORDS = {
  accept: text('Accept', '接受', '接受'),
  decline: text('Decline', '拒绝', '拒絕'),
  challenge: text('Challenge', '挑战', '挑戰'),
  challengeOf: template(
    (name: string) => `Challenge ${name}`,
    (name) => `挑战 ${name}`,
    (name) => `挑戰 ${name}`,
  ),
  challenges: template(
    (name: string) => `${name} challenges you`,
    (name) => `${name} 向你发起挑战`,
    (name) => `${name} 向你發起挑戰`,
  ),
  declined: template(
    (name: string) => `${name} declined the challenge.`,
    (name) => `${name} 拒绝了挑战。`,
    (name) => `${name} 拒絕了挑戰。`,
  ),
};
