"""Every figure in docs/speed.md. Linux only, as CPU time and memory are read from /proc."""
