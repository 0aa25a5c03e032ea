// The player's own words. A model wrote the translations.
import type { InterfaceLanguage } from '../locales/index.js';

const en = {
  fullScreen: 'Full screen',
  language: 'Language',
  noGame: 'This link has no game in it. Copy the whole link, with the long part after the #.',
  badLink: 'This link can’t be opened. Copy the whole of it again, or ask for a new one.',
  makeGame: 'Make a new game',
};

export const MESSAGES: Record<InterfaceLanguage, typeof en> = {
  en,
  ar: {
    fullScreen: 'ملء الشاشة',
    language: 'اللغة',
    noGame: 'لا توجد لعبة في هذا الرابط. انسخ الرابط كاملًا، مع الجزء الطويل بعد العلامة #.',
    badLink: 'تعذّر فتح هذا الرابط. انسخه كاملًا من جديد، أو اطلب رابطًا جديدًا.',
    makeGame: 'إنشاء لعبة جديدة',
  },
  de: {
    fullScreen: 'Vollbild',
    language: 'Sprache',
    noGame: 'In diesem Link steckt kein Spiel. Kopiere den ganzen Link, mit dem langen Teil nach dem #.',
    badLink: 'Dieser Link lässt sich nicht öffnen. Kopiere ihn noch einmal ganz oder bitte um einen neuen.',
    makeGame: 'Ein neues Spiel erstellen',
  },
  es: {
    fullScreen: 'Pantalla completa',
    language: 'Idioma',
    noGame: 'Este enlace no contiene ningún juego. Copia el enlace entero, con la parte larga que sigue a #.',
    badLink: 'No se puede abrir este enlace. Vuelve a copiarlo entero o pide uno nuevo.',
    makeGame: 'Crear un juego nuevo',
  },
  fr: {
    fullScreen: 'Plein écran',
    language: 'Langue',
    noGame: 'Ce lien ne contient pas de jeu. Copie le lien en entier, avec la longue partie après le #.',
    badLink: 'Ce lien ne s’ouvre pas. Recopie-le en entier, ou demande un nouveau lien.',
    makeGame: 'Créer un nouveau jeu',
  },
  zh: {
    fullScreen: '全屏',
    language: '语言',
    noGame: '这个链接里没有游戏。请复制完整的链接，包括 # 后面很长的部分。',
    badLink: '这个链接打不开。请重新完整复制，或者再要一个新链接。',
    makeGame: '制作新游戏',
  },
};
