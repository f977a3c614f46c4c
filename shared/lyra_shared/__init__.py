"""What the services have in common: contracts, the log, settings and the embedder."""
