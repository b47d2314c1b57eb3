// A socket that comes back by itself. Nothing is queued while it is down: a click made offline
// would arrive in a position that the player never saw.
const NOT_SEATED = 4403;
const TRY_LATER = 4429;
const SILENCE = 20000; // The server sends something every 6 s.
const LONGEST_WAIT = 4000;

export function connect(url, { onFrame, onLost }) {
  let socket, timer;
  let failures = 0;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lost({ code } = {}) {
    drop();
    if (code === NOT_SEATED) {
      location.assign("/play/");
      return;
    }
    onLost(code === TRY_LATER);
    const wait = code === TRY_LATER
      ? 2 * LONGEST_WAIT
      : Math.min(250 * 2 ** failures++, LONGEST_WAIT);
    timer = setTimeout(open, wait * (0.5 + Math.random() / 2));
  }

  function open() {
    drop();
    socket = new WebSocket(url);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      failures = 0;
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE);
      onFrame(JSON.parse(data));
    };
    timer = setTimeout(lost, SILENCE);
  }

  addEventListener("offline", () => lost());
  addEventListener("online", open);
  addEventListener("pagehide", drop);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();

  /** Send a message, and say whether it could be sent. */
  return (message) => {
    if (socket?.readyState === WebSocket.CONNECTING && !failures) {
      // The page is usable a moment before its first connection opens.
      socket.addEventListener("open", ({ target }) => target.send(JSON.stringify(message)));
      return true;
    }
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
}
