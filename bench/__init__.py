"""`make bench`: Lyra beside the least that its job could cost, at two sizes of history."""
