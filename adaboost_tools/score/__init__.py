"""Score one notebook: recognise it, run its answers in a sandbox, and judge what they return."""
