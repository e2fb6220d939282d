export interface Tone {
  hz: number;
  ms: number;
  /** When it starts, from now. */
  delayMs?: number;
  wave?: OscillatorType;
  /** 0 to 1. */
  volume?: number;
}

export type Speaker = (tones: readonly Tone[]) => void;

/** Synthesises short sounds, so that there is nothing to download. */
export function createSpeaker(isMuted: () => boolean): Speaker {
  let audio: AudioContext | undefined;

  // Browsers let a page make sound only once it has been touched.
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => {
      if (isMuted()) return;
      audio ??= new AudioContext();
      if (audio.state !== 'running') void audio.resume();
    });
  }

  return (tones) => {
    if (audio?.state !== 'running' || isMuted()) return;
    for (const { hz, ms, delayMs = 0, wave = 'sine', volume = 0.2 } of tones) {
      const start = audio.currentTime + delayMs / 1000;
      const end = start + ms / 1000;
      const oscillator = new OscillatorNode(audio, { type: wave, frequency: hz });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(volume, start);
      fade.gain.exponentialRampToValueAtTime(0.001, end);
      oscillator.connect(fade).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(end);
    }
  };
}
