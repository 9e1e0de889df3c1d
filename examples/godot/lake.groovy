// A trailer of the Godot game in game/, with its sound:
//   spindrift render lake.groovy -o lake.mp4

film { size 1920, 1080; fps 30; seed 1 }

game('lake') { godot 'game/' }

scene('flight', game: 'lake') {
    press 'throttle', at: 0.s, hold: 14.s
    call 'roll()', at: 8.s
    track 'plane', 'Player'
    hide 'HUD'
}

shot('chase', scene: 'flight', from: 0.5.s) {
    duration 3.5.s
    camera { follow 'plane', offset: [-3, 2, 13], smoothing: 0.6.s; lookAt 'plane', offset: [0, 1.5, -5]; lens 28.mm }
    fadeIn 0.5.s
    title 'Larch Lake', at: 1.4.s, hold: 1.6.s
    golden 'ring', at: 0.6.s
}

shot('shore', scene: 'flight', from: 4.s) {
    duration 2.s
    camera { at 45, 2.5, 150; lookAt 'plane'; lens 60.mm; shake 0.6 }
    golden 'pass', at: 0.8.s
}

shot('roll', scene: 'flight', from: 7.6.s) {
    duration 3.s
    camera { orbit 'plane', radius: 14, height: 2, bearing: keys([0.s, 320], [3.s, 230]); lens 30.mm }
    dissolve 0.4.s
    fadeOut 0.6.s
    golden 'inverted', at: 1.s
}
