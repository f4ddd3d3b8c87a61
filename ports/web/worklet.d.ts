// What an AudioWorklet has, which TypeScript's own libraries leave out.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(
  name: string, processor: new (options: never) => AudioWorkletProcessor): void;
declare const sampleRate: number;
