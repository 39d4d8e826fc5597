# A volcano that is 350 cells tall.
terrain: great-volcano
size: [192, 384, 192]
seed: 1
