"""Search by meaning. Folds put `Documents` in the store, and a `VectorIndex` follows them."""
