// Outlines on a grid of 24.

export const SPEAKER = 'M4 9h4l5-4v14l-5-4H4zM16.5 9q2.5 3 0 6M19 6.5q4.5 5.5 0 11';
export const SPEAKER_OFF = 'M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5m0-5-5 5';
