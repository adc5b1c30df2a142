// WebSockets that Python polls by number; host/browser_socket.py is the other half.
const STATES = ["connecting", "open", "closed", "closed"];

// `wake` ends an idle frame's wait, so that news is shown at once.
export function socketOperations(wake) {
  const held = new Map();
  let count = 0;
  return {
    socket_open(address) {
      const socket = new WebSocket(address);
      const received = [];
      socket.onopen = socket.onclose = wake;
      socket.onmessage = ({ data }) => {
        if (typeof data === "string") received.push(data);
        wake();
      };
      held.set(++count, { socket, received });
      return count;
    },
    socket_state: (number) => STATES[held.get(number)?.socket.readyState ?? WebSocket.CLOSED],
    socket_send(number, text) {
      const socket = held.get(number)?.socket;
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    },
    socket_receive: (number) => held.get(number)?.received.splice(0) ?? [],
    socket_close(number) {
      held.get(number)?.socket.close();
      held.delete(number);
    },
  };
}
