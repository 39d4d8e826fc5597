# Free grains among cells. From the left: sand that shows its speed, clay that sticks, sawdust that
# floats, and salt that settles into cells.
size: [448, 216]
seed: 1
draw:
  - {box: [[-9, -9], [456, 10]], rough: 2, material: rock}
  - {ball: [0, 0], radius: 4, material: metal, places: [[58, 150], [40, 124], [76, 124], [22, 98], [58, 98], [94, 98]]}
  - {box: [[0, 0], [3, 52]], material: glass, places: [[240, 8], [336, 8]]}
  - {box: [[244, 0], [335, 46]], over: empty, material: water}
  - {line: [[440, 150], [388, 122]], radius: 1, material: brick}
  - {box: [[54, 204], [62, 208]], material: sand, grains: {radius: [1.2, 2], color: speed}, every: 8, until: 3600}
  - {box: [[180, 204], [188, 208]], material: clay, grains: {radius: [1.5, 2.5]}, every: 16, until: 3600}
  - {box: [[270, 204], [310, 208]], material: sawdust, grains: {radius: [2, 3.5]}, every: 60, until: 3600}
  - {box: [[420, 204], [428, 208]], material: salt, grains: {radius: [1.2, 2], settle: true}, every: 16, until: 3600}
