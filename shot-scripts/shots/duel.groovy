// A gunboat and a brig trade broadsides at dusk.
film { seed 21 }

scene('duel') {
    time '18:12'
    weather { wind 7, from: 10; swell 0.5, period: 8.s, from: 330; clouds 0.35 }
    ship('vixen', hull: 'gunboat') {
        start at: [0, 0], heading: 262, speed: 4
        guns 4
        crew 16, surgeon: true
        livery name: 'Vixen'
        fire at: 1.s, until: 60.s, target: 'raider'
    }
    ship('raider', hull: 'brig') {
        start at: [-32, -52], heading: 265, speed: 4
        guns 6
        crew 24
        livery name: 'Marauder'
        fire at: 2.5.s, until: 60.s, target: 'vixen'
    }
}

shot('duel', scene: 'duel', from: 7.5.s) {
    duration 6.s
    camera {
        lens 32.mm
        key 0.s, at: [8, 7, 14], lookAt: [-50, 9, -16]
        key 6.s, at: [-15, 7, 18], lookAt: [-74, 9, -12]
    }
    golden 'broadside', at: 3.s
}
