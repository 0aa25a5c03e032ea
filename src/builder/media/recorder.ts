const LONGEST_SECONDS = 10;

export interface Recording {
  stop(): void;
  /** What was said, once it has been stopped or has run for ten seconds. */
  readonly sound: Promise<Blob>;
}

/** Rejects where there is no microphone, or no permission to use it. */
export async function record(): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const stop = () => recorder.state === 'recording' && recorder.stop();
  const timer = setTimeout(stop, LONGEST_SECONDS * 1000);
  const sound = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => {
      clearTimeout(timer);
      for (const track of stream.getTracks()) track.stop();
      resolve(data);
    };
  });
  recorder.start();
  return { stop, sound };
}
