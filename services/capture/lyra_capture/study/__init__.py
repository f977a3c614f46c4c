"""Study: marked hands, mistakes, leaks by month, and drills."""
