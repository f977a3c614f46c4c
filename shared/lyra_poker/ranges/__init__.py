"""What an opponent plausibly holds: a preflop chart, narrowed by each thing he does."""
