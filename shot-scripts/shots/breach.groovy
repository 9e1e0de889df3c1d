// A sea serpent bursts out of the sea, streams with water, and crashes back.
film { seed 5 }

shot('breach') {
    duration 6.s
    time '15:40'
    weather { wind 6, from: 250; swell 0.5, period: 9.s, from: 230; clouds 0.25 }
    leviathan 'old-one', at: [0, 0], heading: 112, speed: 7, turn: 15, breach: 2.5.s
    camera {
        lens 28.mm
        key 0.s, at: [2, 2.6, 33], lookAt: [-5, 5.5, -2]
        key 6.s, at: [8, 3, 35], lookAt: [4, 5.5, 1]
    }
    golden 'rising', at: 2.s
    golden 'crash', at: 5.s
}
