# A village on a river.
terrain: village
size: [192, 128, 192]
seed: 1
