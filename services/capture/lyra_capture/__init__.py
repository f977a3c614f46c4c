"""The logbook: sessions, money, hands, notes and results."""
