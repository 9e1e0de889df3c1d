// A sea serpent rears out of the sea at dusk.
film { seed 5 }

shot('leviathan') {
    duration 6.s
    time '17:40'
    weather { wind 6, from: 250; swell 0.6, period: 9.s, from: 230; clouds param('clouds', 0.3) }
    leviathan 'old-one', at: [0, 0], heading: 150, speed: 4, turn: -20, breach: 3.s
    camera {
        lens 32.mm
        key 0.s, at: [27, 2.6, 12], lookAt: [-4, 6, -7]
        key 6.s, at: [29, 2.6, 18], lookAt: [-1, 6, -3]
    }
    golden 'breach', at: 2.9.s
}
