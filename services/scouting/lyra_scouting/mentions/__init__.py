"""What chat put on the files. It hangs on mentions, so it can be moved or taken back with them."""
