# An island, with more beyond the horizon.
terrain: island
size: [192, 128, 192]
seed: 1
