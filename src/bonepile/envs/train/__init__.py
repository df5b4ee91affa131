"""Mexican Train for a learner."""
