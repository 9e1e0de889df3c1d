// A sea serpent rears out of the sea at dusk.
film { seed 5 }

shot('leviathan') {
    duration 6.s
    time '17:49'
    weather { wind 7, from: 250; swell 0.6, period: 9.s, from: 230; clouds 0.3 }
    leviathan 'old-one', at: [0, 0], heading: 171, speed: 3.5, turn: 22, breach: 3.s
    exposure stops: 0.6
    camera {
        lens 30.mm
        key 0.s, at: [31.5, 4.5, 7.2], lookAt: [-1.6, 5.4, -9.9]
        key 6.s, at: [31.3, 4.5, 12.3], lookAt: [-0.8, 5.4, -4.9]
    }
    golden 'breach', at: 3.s
}
