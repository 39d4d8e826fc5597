dimensions: 3
pack: pack.yaml
height: 64
fields:
  hills: {noise: 40, times: 12, plus: 24}
ground: hills
regions:
  only: {rock: slab}
