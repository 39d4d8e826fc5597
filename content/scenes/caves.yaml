# Caves without end.
terrain: caves
size: [1024, 576]
seed: 1
