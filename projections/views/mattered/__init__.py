"""Which bonuses and penalties changed how a roll went, and whose they were."""
