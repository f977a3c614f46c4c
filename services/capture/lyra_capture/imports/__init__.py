"""Files brought in: read in another process, staged in batches, and shown by one event."""
