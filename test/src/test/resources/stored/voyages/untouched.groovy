// Bodies that never touch, under each kind of steering. The first release recorded each scene's voyage.
film { seed 5 }

shot('open-sea') {
    duration 1.s
    weather { wind keys([0.s, 6], [60.s, 14]) }
    ship('tern') { start at: [0, -60], heading: 90, speed: 5; helm 4.s, throttle: 1, rudder: 0.6; helm 50.s, throttle: -1 }
    ship('petrel', length: 40) { start at: [0, 700]; waypoints through: [[0, 600], [150, 550]], throttle: 0.9 }
    ship('skiff', hull: 'rowboat') { start at: [-300, 0], heading: 200, speed: 1 }
    ship('box', hull: 'crate') { start at: [-200, 100] }
    ship('moored') { start at: [-400, -300] }
    ship('alongside', hull: 'rowboat') { start at: [-395, -300] }
    camera { at 0, 9, 50 }
}

shot('aground') {
    duration 1.s
    island 'cay', recipe: 'crescent', biome: 'tropical', seed: 3, at: [0, -700], radius: 150
    ship('tern') { start at: [0, -250], speed: 6; helm 0.s, throttle: 1; helm 90.s, throttle: -1 }
    camera { at 0, 9, 50 }
}
