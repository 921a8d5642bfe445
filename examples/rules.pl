% Whoever won had qualified, though not at the same time.
whenever("X won", "X qualified").
