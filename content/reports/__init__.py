"""Files out: an encounter's figures, a dispute's report, and a stretch of the log as a scene."""
