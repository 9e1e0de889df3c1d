// The other files here were made from this script. It uses each kind of thing that a saved film holds, but for users' files.
film { size 64, 36; goldenSize 64, 36; seed 7; grade { contrast 1.1; letterbox 2.39 } }

scene('bay') {
    time '09:30'
    weather { wind keys([0.s, 4], [2.s, param('wind', 6), 'out']); clouds 0; storm 0.5, at: [0, 30.km] }
    lightning { strike at: 5.s, target: [0, 2.km]; latch at: 6.s, target: [0, 2.km] }
    island 'rock', radius: 60, at: [0, 20.km]
    ship('tern') { start at: [0, -60], heading: 90, speed: 5; replay 'inputs-1.csv' }
    gulls 'flock', count: 2
    fish 'school', count: 2
    leviathan 'old-one', at: [0, 500]
}

shot('wide', scene: 'bay') {
    duration 2.frames
    camera { follow 'tern', offset: [20, 8, 30]; shake 1; clamp clearance: 2 }
    title 'Été'
}

shot('close', scene: 'bay', from: 1.s) {
    duration 2.frames
    dissolve 2.frames
    camera { dolly through: [[0, 5, 0], [0, 5, -10]], speed: 3; shutter 180, samples: 2; aperture 2, samples: 2; focus 50 }
}

shot('crane', scene: 'bay') {
    duration 1.frames
    camera { crane base: [0, 3, 0], arm: 5 }
}
