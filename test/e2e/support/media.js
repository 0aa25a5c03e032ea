/** A warbling tone as a WAV file, with a rate and channels as a voice recorder's. */
export function wavOf(seconds, { volume = 0.3, rate = 44_100 } = {}) {
  const samples = Int16Array.from({ length: seconds * rate * 2 }, (_, index) => {
    const time = (index >> 1) / rate;
    return volume * 0x7fff * Math.sin(1900 * time + 40 * Math.sin(23 * time));
  });
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  return Buffer.concat([
    Buffer.from('RIFF'),
    numbers(36 + samples.byteLength),
    Buffer.from('WAVEfmt '),
    numbers(16, 0x2_0001, rate, rate * 4, 0x10_0004),
    Buffer.from('data'),
    numbers(samples.byteLength),
    Buffer.from(samples.buffer),
  ]);
}

/** A JPEG as large as a phone's, and busier than a photo: thousands of coloured spots. */
export async function photoOf(page, width = 4032, height = 3024) {
  const url = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = canvas.getContext('2d');
      for (let spot = 0; spot < 30_000; spot++) {
        context.fillStyle = `hsl(${(spot * 47) % 360} 60% ${20 + ((spot * 13) % 60)}%)`;
        context.fillRect((spot * 7919) % size.width, (spot * 104_729) % size.height, 30, 30);
      }
      return canvas.toDataURL('image/jpeg', 0.95);
    },
    { width, height },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Notes the address of each recording that a page plays, in `played`. */
export const listenToRecordings = (page) =>
  page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    globalThis.played = [];
    HTMLMediaElement.prototype.play = async function () {
      await play.call(this);
      globalThis.played.push(this.src);
    };
  });
