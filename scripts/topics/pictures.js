// All are from Emoji 11 or earlier and join nothing, so that old devices draw them.
// One that is text by default (✏️) ends in U+FE0F.
const TOPICS = {
  animals: '🐕 🐈 🐎 🐄 🐖 🐑 🐐 🐇 🐁 🐒 🦍 🦁 🐅 🐘 🦒 🦓 🦏 🦛 🐪 🦌 🐻 🐼 🐨 🦘 🦊 🐺 🦔 🦇 🐊 🐍 🐸',
  'birds-and-bugs': '🐦 🐓 🦆 🦢 🦉 🦅 🦜 🦚 🐧 🦋 🐝 🐜 🐞 🕷️ 🐌',
  sea: '🐟 🐬 🐋 🦈 🐙 🦀 🦞 🦐 🐢 🐚 🌊 🏝️ ⚓ ⛵',
  'fruit-and-vegetables': '🍎 🍐 🍊 🍋 🍌 🍉 🍇 🍓 🍒 🍍 🥥 🥝 🍅 🥕 🌽 🥔 🥒 🥦',
  food: '🍞 🥐 🧀 🥚 🍔 🍕 🥪 🥗 🍝 🍚 🍿 🧂 🍨 🍩 🍪 🎂 🍫 🍬 🍭 🍯 🥛',
  body: '👁️ 👂 👃 👄 👅 🦷 ✋ 🦵 🦶 🧠 🦴 ❤️',
  clothes: '👕 👖 👗 🧥 🧣 🧤 🧦 👞 👢 👒 👓 👑 💍 👜 ⌚ ☂️',
  home: '🏠 🚪 🛏️ 🛁 🚿 🧼 🧹 🧺 🔑 💡 🕯️ 📺 ☎️ 📻 ⏰ 🥄 🔨 🎁 🧸 ✉️',
  school: '🏫 🎒 📖 ✏️ 🖊️ 🖌️ 📏 ✂️ 📎 💻 ⌨️ 🔬 🔭 🧲 🔔',
  transport: '🚗 🚕 🚌 🚚 🚜 🚑 🚒 🚲 🏍️ 🛴 🚆 ✈️ 🚁 🚀 🚢 🛶',
  nature: '☀️ 🌙 ⭐ ☁️ 🌧️ 🌈 ❄️ ☃️ 🔥 💧 ⛰️ 🌋 🌳 🌴 🌵 🌹 🌷 🌻 🍄',
  'sport-and-music': '⚽ 🏀 🎾 🛹 🏆 🏅 🎲 🎈 🎸 🎻 🎺 🎷 🥁 🎹 🎤',
};

/** Each topic's emoji, by the name of its file. */
export const PICTURES = Object.fromEntries(
  Object.entries(TOPICS).map(([topic, emoji]) => [topic, emoji.split(' ')]),
);

/**
 * Pictures that CLDR names by what sets them apart from others of their kind, with those others.
 * The plain word is the one that the names share: "red apple" and "green apple" give "apple".
 */
export const RELATIVES = {
  '🍎': ['🍏'],
  '❤️': ['💙', '💚'],
  '✋': ['🤚', '👋'],
  '📖': ['📕', '📘'],
  '🌳': ['🌲', '🎄', '🌴'],
  '🌙': ['🌕', '🌑'],
  '👞': ['👟', '👠'],
  '👒': ['🎩', '🤠'],
};
