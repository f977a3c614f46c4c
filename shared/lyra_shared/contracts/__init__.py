"""What the services say to each other: requests, events, queries and their answers, by owner."""
