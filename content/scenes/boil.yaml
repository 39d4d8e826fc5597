# A benchmark: a deep layer of water boils on a sea of lava.
size: [604, 376]
seed: 1
draw:
  - {box: [[0, 0], [603, 93]], material: lava}
  - {box: [[0, 94], [603, 187]], material: water}
