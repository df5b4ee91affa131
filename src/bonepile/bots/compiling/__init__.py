"""How a kernel is compiled, once, and kept. `compiled.kernel` is the way in."""
