"""Playing many games with the engine, to learn the odds. `war simulate` is the way in."""
