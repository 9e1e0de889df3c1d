// The steamer's cargo burns at dusk, and blows up.
film { seed 11 }

shot('fire') {
    duration 6.s
    time '18:42'
    weather { wind 5, from: 20; swell 0.5, period: 8.s, from: 40; clouds 0.3 }
    ship('tern') { start at: [0, 0], heading: 350, speed: 1 }
    effect 'cargo', kind: 'fire', on: 'tern', at: [0.4, 2.3, -5.8], size: 2
    effect 'rail', kind: 'fire', on: 'tern', at: [2.1, 2.2, -4.2], size: 1
    effect 'winch', kind: 'fire', on: 'tern', at: [1.3, 2.6, -8.8], size: 1
    effect 'valve', kind: 'steam', on: 'tern', at: [0, 8.4, 3.6], size: 0.5
    effect 'powder', kind: 'explosion', on: 'tern', at: [0, 2.5, -6], from: 3.3.s
    camera {
        lens 30.mm
        key 0.s, at: [23, 6, -20], lookAt: [0, 7, -3]
        key 6.s, at: [25, 6.5, -25], lookAt: [-1, 7.5, -8]
    }
    golden 'burning', at: 2.s
    golden 'blast', at: 4.s
}
