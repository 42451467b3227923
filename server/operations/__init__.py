"""What a host runs and watches: worker processes, logs and metrics."""
