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
        fire at: 3.s, until: 60.s, target: 'raider'
    }
    ship('raider', hull: 'brig') {
        start at: [-26, -40], heading: 265, speed: 4
        guns 6
        crew 24
        livery name: 'Marauder'
        fire at: 0.5.s, until: 60.s, target: 'vixen'
    }
}

shot('duel', scene: 'duel') {
    duration 6.s
    camera {
        lens 28.mm
        key 0.s, at: [44, 4.5, -16], lookAt: [-26, 11.5, -15]
        key 6.s, at: [20, 5, -13], lookAt: [-50, 11.5, -12]
    }
    golden 'broadside', at: 3.5.s
}
