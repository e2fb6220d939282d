import { effect, signal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { preferredLanguage } from '../../../shared/i18n/languages.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { Sitting } from './sitting.ts';
import { createSpeaker, type Speaker } from './speaker.ts';
import type { BrowserStorage } from './storage.ts';

export type Theme = 'auto' | 'light' | 'dark';

export interface Question {
  text: string;
  /** The label of the button that agrees. */
  yes: string;
  /** It follows the answer to another question, so the second half of a double tap must not answer it. */
  isUnexpected?: boolean;
  answer(agreed: boolean): void;
}

/** What a screen may use of the browser it runs in. */
export interface Device {
  /** The tag that was chosen. Its catalogue may still be on its way. */
  language: Signal<string>;
  theme: Signal<Theme>;
  muted: Signal<boolean>;
  sitting: Sitting;
  /** Outlasts the tab: preferences, and games on one device. A pupil's ends with their sitting, as `tab` does. */
  local: BrowserStorage;
  /** Outlasts a reload of this tab: drafts and notes. */
  tab: BrowserStorage;
  play: Speaker;
  /** Has a screen reader say this. */
  announce: (text: string) => void;
  /** Asks in a dialog, and resolves with the answer. */
  confirm: (text: string, yes: string, how?: Pick<Question, 'isUnexpected'>) => Promise<boolean>;
  announcements: Signal<readonly { id: number; text: string }[]>;
  question: Signal<Question | null>;
}

/** A few stay in the live region, so that two things said in one moment are both heard. */
const ANNOUNCEMENTS_KEPT = 3;

export function createDevice(ownLocal: BrowserStorage, ownTab: BrowserStorage): Device {
  const sitting = new Sitting(ownTab);
  const local = sitting.id ? sitting.storage('local:') : ownLocal;
  // A pupil finds the device's language, look and sound as they are.
  const preferred = (key: string): string | null => local.get(key) ?? ownLocal.get(key);

  function preference<T extends string | boolean>(key: string, initial: T): Signal<T> {
    const value = signal(initial);
    let chosen = false;
    effect(() => {
      if (value.value !== initial) chosen = true;
      if (chosen) local.set(key, String(value.value));
    });
    return value;
  }

  const theme = preferred('theme');
  const muted = preference('muted', preferred('muted') === 'true');
  const announcements: Device['announcements'] = signal([]);
  const question = signal<Question | null>(null);
  let announced = 0;

  return {
    language: preference(
      'language',
      preferredLanguage(LANGUAGES, [preferred('language') ?? '', ...navigator.languages]),
    ),
    theme: preference<Theme>('theme', theme === 'light' || theme === 'dark' ? theme : 'auto'),
    muted,
    sitting,
    local,
    tab: sitting.id ? sitting.storage('tab:') : ownTab,
    play: createSpeaker(() => muted.peek()),
    announcements,
    question,
    announce(text) {
      announcements.value = [...announcements.peek(), { id: announced++, text }].slice(-ANNOUNCEMENTS_KEPT);
    },
    confirm(text, yes, how) {
      question.peek()?.answer(false);
      return new Promise((resolve) => {
        const answer = (agreed: boolean): void => {
          question.value = null;
          resolve(agreed);
        };
        question.value = { text, yes, answer, ...how };
      });
    },
  };
}

export const DeviceContext = createContext<Device | null>(null);

export function useDevice(): Device {
  const device = useContext(DeviceContext);
  if (!device) throw new Error('No device was provided.');
  return device;
}
