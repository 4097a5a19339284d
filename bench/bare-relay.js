// The host's baseline: it sends each message on to everyone, and does nothing else.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(JSON.stringify({ link: `ws://127.0.0.1:${server.address().port}` })),
);
server.on('connection', (socket) =>
  socket.on('message', (data) => server.clients.forEach((client) => client.send(data))),
);
