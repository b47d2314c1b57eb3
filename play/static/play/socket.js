// A socket that comes back by itself. Nothing is queued while it is down: a click made offline
// would arrive in a position that the player never saw.
const NOT_SEATED = 4403;
const TRY_LATER = 4429;
const SILENCE = 20000; // The server sends something every 6 s.
const LONGEST_WAIT = 4000;
const PING = "/play/ping/";

export function connect(url, { onFrame, onLost }) {
  let socket, timer;
  let failures = 0;
  let seated = false;

  function drop() {
    clearTimeout(timer);
    timer = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lost({ code } = {}) {
    drop();
    if (code === NOT_SEATED) {
      // The sign-in may only have been renewed in another tab, and a reload finds that out.
      if (seated) location.reload();
      else location.replace("/play/");
      return;
    }
    onLost(code === TRY_LATER);
    const wait = code === TRY_LATER
      ? 2 * LONGEST_WAIT
      : Math.min(250 * 2 ** failures++, LONGEST_WAIT);
    timer = setTimeout(retry, wait * (0.5 + Math.random() / 2));
  }

  // Firefox holds a new socket back for longer after each one that failed, up to a minute.
  // So none is opened until the server answers a plain request.
  async function retry() {
    const mine = timer;
    const abort = new AbortController();
    setTimeout(() => abort.abort(), LONGEST_WAIT);
    const reply = await fetch(PING, { signal: abort.signal }).catch(() => null);
    if (timer !== mine) return; // Something else has happened to the connection meanwhile.
    if (reply?.ok) open();
    else lost();
  }

  function open() {
    drop();
    socket = new WebSocket(url);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      failures = 0;
      seated = true;
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE);
      onFrame(JSON.parse(data));
    };
    timer = setTimeout(lost, SILENCE);
  }

  addEventListener("offline", () => lost());
  addEventListener("online", () => {
    failures = 0;
    lost();
  });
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
