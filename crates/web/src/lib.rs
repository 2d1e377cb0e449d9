//! The chesshall web app, embedded as static files.
