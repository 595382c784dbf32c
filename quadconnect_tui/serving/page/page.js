// Fits textual-serve's terminal to a tablet, and brings it back when its connection ends.

import { forwardTouches } from "./touch.js";

const CELL = { width: 0.6, height: 1.2 }; // as shares of the font size
const FEWEST_COLUMNS = 80;
const MARGINS = 8;
const RETRY_MS = 1000;

const terminal = document.querySelector("#terminal");
const options = new URLSearchParams(location.search);
const isWindow = options.has("window");
const startTerminal = window.onload;

// The size cannot change once the terminal is open, so it must suit both ways of holding a tablet.
function fontSize() {
  // A window may still be on its way to full screen.
  const sides = isWindow ? [screen.width, screen.height] : [innerWidth, innerHeight];
  const [long, short] = [Math.max(...sides) - MARGINS, Math.min(...sides) - MARGINS];
  const fitting = Math.min(
    long / terminal.dataset.columns / CELL.width,
    short / terminal.dataset.rows / CELL.height,
    short / FEWEST_COLUMNS / CELL.width,
  );
  // A cell is rounded down to whole pixels of the device, so aim just above a whole number.
  const cellPixels = Math.max(4, Math.floor(fitting * CELL.width * devicePixelRatio)) + 0.02;
  return Number(options.get("fontsize")) || cellPixels / devicePixelRatio / CELL.width;
}

// textual-serve's script tells of its connection only through classes on the body.
function pageIs(state) {
  return new Promise((resolve) => {
    const check = () => document.body.classList.contains(state) && resolve();
    new MutationObserver(check).observe(document.body, { attributeFilter: ["class"] });
  });
}

function holdKeyboard() {
  const keyboard = terminal.querySelector("textarea");
  keyboard.inputMode = "none"; // or a tablet's own keyboard would cover the board
  keyboard.addEventListener("blur", () => setTimeout(() => keyboard.focus()));
  keyboard.focus();
}

async function reloadOnceServed() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(reloadOnceServed, RETRY_MS);
}

function swallowShortcut(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || /^(F\d|Browser)/.test(event.key)) {
    event.preventDefault();
  }
}

for (const type of ["contextmenu", "dragover", "drop", "gesturestart"]) {
  addEventListener(type, (event) => event.preventDefault(), true);
}
if (isWindow) {
  addEventListener("keydown", swallowShortcut, true);
  // Without a window manager, nobody else makes the window fill the screen.
  if (outerWidth < screen.width) {
    moveTo(0, 0);
    resizeTo(screen.width, screen.height);
  }
}

// Under device emulation Chromium reports this wrongly, and the terminal draws twice too large.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

window.onload = async () => {
  // The terminal measures its font only once.
  await document.fonts.load('1em "Roboto Mono"').catch(() => null);
  terminal.dataset.fontSize = fontSize();
  terminal.dataset.sessionWebsocketUrl = `ws://${location.host}${location.pathname}screen`;
  startTerminal();
  forwardTouches(terminal.querySelector(".xterm-screen"));
  pageIs("-loaded").then(holdKeyboard);
  await pageIs("-closed");
  setTimeout(reloadOnceServed, RETRY_MS);
};
