// A sea serpent rears out of the sea at dusk.
film { seed 5 }

shot('leviathan') {
    duration 6.s
    time '17:42'
    weather { wind 7, from: 250; swell 0.6, period: 9.s, from: 230; clouds 0.4 }
    leviathan 'old-one', at: [0, 0], heading: 232, speed: 3.5, turn: -25, breach: 3.s
    camera {
        lens 30.mm
        key 0.s, at: [-3, 4.5, 31], lookAt: [9, 5.6, -4]
        key 6.s, at: [-9, 4, 29], lookAt: [4, 5.6, -2]
    }
    golden 'breach', at: 3.1.s
}
