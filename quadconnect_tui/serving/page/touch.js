// A browser makes a click only of a quick, steady tap. Here a slow or shaky one counts too,
// and a swipe scrolls.

const SWIPE_PIXELS = 32;

export function forwardTouches(screen) {
  let finger = null;

  const send = (Kind, type, details) => {
    const place = { clientX: finger.x, clientY: finger.y, bubbles: true, cancelable: true };
    screen.dispatchEvent(new Kind(type, { ...place, ...details }));
  };
  const listen = (type, handle) => {
    const listener = (event) => {
      event.preventDefault();
      for (const touch of event.changedTouches) handle(touch);
    };
    addEventListener(type, listener, { passive: false, capture: true });
  };

  // The latest finger counts, so that a hand resting on the edge blocks nothing.
  listen("touchstart", ({ identifier, clientX, clientY }) => {
    finger = { identifier, x: clientX, y: clientY, scrolledTo: clientY, swiped: false };
  });
  listen("touchmove", ({ identifier, clientY }) => {
    if (identifier !== finger?.identifier) return;
    const deltaY = finger.scrolledTo - clientY;
    if (Math.abs(deltaY) < SWIPE_PIXELS) return;
    Object.assign(finger, { scrolledTo: clientY, swiped: true });
    send(WheelEvent, "wheel", { deltaY });
  });
  listen("touchend", ({ identifier }) => {
    if (identifier !== finger?.identifier || finger.swiped) return;
    send(MouseEvent, "mousedown", { buttons: 1 });
    send(MouseEvent, "mouseup", { buttons: 0 });
  });
}
