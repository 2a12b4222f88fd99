// The game's few sounds, synthesised.
import { setting } from "../settings/settings";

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

let speaker: AudioContext | undefined;
let voice: OscillatorNode | undefined;

/** A device may have no speaker to give, as during a call. The game then goes on in silence. */
const stayQuiet = () => undefined;

/** An idle speaker would keep a phone's audio hardware awake. */
const rest = () => void (voice ?? speaker?.suspend().catch(stayQuiet));

/** A browser lets sound begin only during a tap or a key press, and the server's verdict comes after that. */
export function wakeSpeaker() {
  if (speaker || setting("sound") === "off" || !("AudioContext" in window)) return;
  speaker = new AudioContext();
  speaker.resume().then(rest, stayQuiet);
}

/** A tune cuts the last one short, so that the moves that follow a reconnection do not add up to a blast. */
export function chime(cue: Cue) {
  if (!speaker || setting("sound") === "off") return;
  const { pitches, beat, volume } = TUNES[cue];
  const own = new OscillatorNode(speaker, { type: "triangle" });
  const envelope = new GainNode(speaker, { gain: 0 });
  const start = speaker.currentTime;
  pitches.forEach((pitch, index) => {
    const at = start + index * beat;
    own.frequency.setValueAtTime(pitch, at);
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(volume, at + ATTACK)
      .linearRampToValueAtTime(0, at + beat);
  });
  own.connect(envelope).connect(speaker.destination);
  own.onended = () => {
    if (voice === own) voice = undefined;
    rest();
  };
  voice?.stop();
  voice = own;
  own.start(start);
  own.stop(start + pitches.length * beat);
  speaker.resume().catch(stayQuiet);
}
