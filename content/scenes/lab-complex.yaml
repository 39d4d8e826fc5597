# A complex of laboratories.
terrain: lab-complex
size: [192, 128, 192]
seed: 1
