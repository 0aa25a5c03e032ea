// The entry of dist/frosty-games.js. It exports nothing, so that the script makes no global.
import './index.js';
