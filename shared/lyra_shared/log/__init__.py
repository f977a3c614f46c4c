"""The log, and the one way in which services follow it, decide on it and ask each other.

- `messages`: requests, events, queries and answers, and how they are written down.
- `upcasting`: what an earlier release stored, in today's shape.
- `subjects` and `replies`: where messages go, and how a query and its answer travel.
- `records`: what the log holds, and places in it.
- `stream`: appending to the JetStream stream and following it.
- `connection`: dialling the bus.
- `disk`: syncing the files of Lyra's own server.
- `integrity` and `watch`: noticing that some of the log is gone, at the start and later.
- `store`: a service's SQLite read model, with its checkpoint.
- `digest`: narrow rows in a store, for SQL to add up.
- `rules`: a domain as pure functions, with no bus in sight.
- `follower`: folds the log into a store, and knows which requests are still open.
- `decider`: gives each open request exactly one outcome.
- `service`: runs all of these as a process.
- `backup`: the log as a file.
- `shelf`: where things too large for a message wait.
- `client`: writes to services and reads from them.
"""
