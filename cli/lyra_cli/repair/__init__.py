"""Finding damage in the log's files, and making a whole log of what is left.

- `blocks`: reads nats-server's files without the server, checksums and all.
- `inspection`: judges them before the server may touch them.
- `mending`: joins a backup and the records that are left into a log that every service can fold.

`lyra_cli.recovery` makes `lyra recover` of them.
"""
