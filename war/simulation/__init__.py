"""Playing many games with the engine, to learn the odds."""
