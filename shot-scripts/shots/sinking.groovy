// A gunboat holes a brig along the waterline. She lists, burns and goes down.
film { seed 4 }

scene('wreck') {
    time '17:20'
    weather { wind 6, from: 340; swell 0.6, period: 9.s, from: 300; clouds 0.45 }
    ship('raider', hull: 'brig') {
        start at: [0, 0], heading: 235, speed: 2
        guns 5
        crew 30
        livery name: 'Marauder'
    }
    ship('vixen', hull: 'gunboat') {
        start at: [-60, -80], heading: 235, speed: 1.5
        guns 4
        crew 16
        fire at: 0.s, target: 'raider'
        fire at: 8.s, until: 60.s, target: 'raider', aim: 'waterline'
    }
}

shot('sinking', scene: 'wreck', from: 40.s) {
    duration 10.s
    camera { follow 'raider', offset: [-40, 6, 25] }
}
