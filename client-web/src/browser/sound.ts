// The game's sound effects, synthesised with Web Audio.
import { setting } from "./settings";

export type Cue = "right" | "missed" | "won" | "lost";

/** Good news rises and bad news falls. Pitches are in hertz, and each lasts `beat` seconds. */
const TUNES: Record<Cue, { pitches: number[]; beat: number; volume: number }> = {
  right: { pitches: [659, 880], beat: 0.06, volume: 0.05 },
  missed: { pitches: [247, 185], beat: 0.13, volume: 0.14 },
  won: { pitches: [523, 659, 784, 1047], beat: 0.13, volume: 0.12 },
  lost: { pitches: [392, 330, 262], beat: 0.2, volume: 0.12 },
};
/** A note that began or ended at full volume would click. */
const ATTACK = 0.01;

let audio: AudioContext | undefined;
let playing: OscillatorNode | undefined;

/** A device may refuse audio, as during a call. The game then goes on in silence. */
const ignoreFailure = () => undefined;

/** An idle audio context would keep a phone's audio hardware awake. */
function suspendIfIdle() {
  if (!playing) audio?.suspend().catch(ignoreFailure);
}

/**
 * Call from a tap or a key press.
 * Autoplay policy lets audio start only then, and the server's verdict comes later.
 */
export function unlockAudio() {
  if (audio || setting("sound") === "off" || !("AudioContext" in window)) return;
  audio = new AudioContext();
  audio.resume().then(suspendIfIdle, ignoreFailure);
}

/**
 * Stops the previous sound first, so that the burst of events after a reconnect does not add up to a blast.
 */
export function playCue(cue: Cue) {
  if (!audio || setting("sound") === "off") return;
  const { pitches, beat, volume } = TUNES[cue];
  const oscillator = new OscillatorNode(audio, { type: "triangle" });
  const envelope = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime;
  pitches.forEach((pitch, index) => {
    const at = start + index * beat;
    oscillator.frequency.setValueAtTime(pitch, at);
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(volume, at + ATTACK)
      .linearRampToValueAtTime(0, at + beat);
  });
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.onended = () => {
    if (playing === oscillator) playing = undefined;
    suspendIfIdle();
  };
  playing?.stop();
  playing = oscillator;
  oscillator.start(start);
  oscillator.stop(start + pitches.length * beat);
  audio.resume().catch(ignoreFailure);
}
