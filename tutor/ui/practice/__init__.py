"""The practice screen. `plans`, `cues`, `run` and `pacer` are its models; the rest are views of a `Run`."""
