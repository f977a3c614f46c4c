"""What the services say to each other: requests, events, queries and answers, by topic."""
