"""Study in chat: marks, leaks, drills, the charts, and a hand to share."""
