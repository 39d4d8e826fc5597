# The sandbox's menu. Each map's picture is previews/SCENE.jpg, which `make previews` draws.
- shelf: Start here
  maps:
    - {scene: sandbox, title: Sandbox, size: [480, 270], about: "A waterfall, a lake, a dune and a volcano"}
    - {scene: sandbox-3d, title: Sandbox, size: [128, 96, 128], about: "A spring, a lake and a cone of lava"}
    - {scene: blank, title: Blank page, size: [480, 270], about: "A floor, and nothing else"}
    - {scene: blank-3d, title: Blank box, size: [128, 96, 128], about: "A floor, and nothing else"}
- shelf: Worlds without edges
  maps:
    - {scene: caves, title: Caves, size: [1024, 576], endless: true, about: "Lakes, mines, ice and lava, every way"}
    - {scene: island, title: Island, size: [192, 128, 192], endless: true, about: "Beaches, woods, peaks and the open sea"}
    - {scene: great-volcano, title: Great volcano, size: [192, 384, 192], endless: true, about: "A cone that is 350 cells tall"}
    - {scene: village, title: Village, size: [192, 128, 192], endless: true, rolls: true, about: "Houses and bridges along a river"}
    - {scene: lab-complex, title: Lab complex, size: [192, 128, 192], endless: true, about: "Halls of tanks and experiments"}
- shelf: Disasters
  maps:
    - {scene: volcano, title: Volcano, size: [448, 252], about: "Buried lava breaks its plug, and erupts"}
    - {scene: volcano-3d, title: Volcano, size: [128, 112, 128], about: "An island erupts into the sea"}
    - {scene: dam-break, title: Dam break, size: [512, 216], about: "A charge sends a lake down on a village"}
    - {scene: dam-break-3d, title: Dam break, size: [192, 72, 96], about: "A lake sweeps down a valley"}
    - {scene: forest-fire, title: Forest fire, size: [448, 216], about: "The wind carries a campfire through a wood"}
    - {scene: forest-fire-3d, title: Forest fire, size: [128, 80, 96], about: "The wind carries a campfire through a wood"}
- shelf: Bodies and grains
  maps:
    - {scene: bridge, title: Bridge, size: [448, 216], about: "Fire eats through, and it drops its load"}
    - {scene: water-wheel, title: Water wheel, size: [400, 216], about: "A spring turns it, and a log and a boat float"}
    - {scene: grain-box, title: Grain box, size: [112, 96, 112], about: "Free grains heap into a cone"}
    - {scene: grain-falls, title: Grain falls, size: [448, 216], about: "Grains that bounce, stick, float and settle"}
- shelf: Machines and experiments
  maps:
    - {scene: kettle, title: Kettles, size: [320, 180], about: "One pot boils away, and the sealed one bursts"}
    - {scene: kettle-3d, title: Kettles, size: [128, 96, 64], about: "One pot boils away, and the sealed one bursts"}
    - {scene: lab, title: Lab, size: [480, 240], about: "Six experiments, each in a booth of its own"}
    - {scene: lab-3d, title: Lab, size: [144, 80, 128], about: "Four experiments on one bench"}
    - {scene: reactor, title: Reactor, size: [320, 180], about: "A chain reaction that keeps itself going"}
    - {scene: pump, title: Pump, size: [320, 180], about: "A fan lifts a pond through a glass pipe"}
    - {scene: clock, title: Clock, size: [320, 180], about: "One spark goes round, and lights the hours"}
- shelf: Quiet places
  maps:
    - {scene: waterfall, title: Waterfall, size: [384, 216], about: "A spring falls through two pools to a lake"}
    - {scene: fountain, title: Fountain, size: [320, 200], about: "Four jets in a garden"}
    - {scene: fountain-3d, title: Fountain, size: [112, 96, 112], about: "Jets fall into two bowls and a basin"}
    - {scene: pile, title: Heaps, size: [384, 144], about: "Friction sets the slope of each powder"}
- shelf: Other packs
  maps:
    - {scene: sandlab, title: Sandlab, size: [400, 200], about: "Sandlab's materials in four bays"}
    - {scene: nxsand, title: NXSand, size: [420, 220], about: "NXSand's materials in six bays"}
- shelf: Benchmarks
  maps:
    - {scene: avalanche, title: Avalanche, size: [604, 376], about: "A cloud of powder falls"}
    - {scene: dam, title: Collapse, size: [604, 376], about: "A wall of water gives way"}
    - {scene: mix, title: Layers, size: [604, 376], about: "Three materials sort themselves"}
    - {scene: mix-3d, title: Layers, size: [128, 128, 128], about: "Two million cells, all awake"}
    - {scene: blaze, title: Blaze, size: [604, 376], about: "Fire climbs through a thicket"}
    - {scene: boil, title: Boil, size: [604, 376], about: "Deep water on a sea of lava"}
    - {scene: crates, title: Crates, size: [604, 376], about: "300 bodies, on ground that crumbles"}
    - {scene: grains, title: Grains, size: [96, 128, 96], about: "20,000 free grains fall"}
    - {scene: grains-200k, title: More grains, size: [960, 128, 96], about: "Ten times as many"}
