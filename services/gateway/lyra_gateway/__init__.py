"""HTTP, server-sent events, sign-in and the app. Keeps no domain state."""
