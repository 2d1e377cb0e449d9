//! The chesshall HTTP and WebSocket server and its store.
