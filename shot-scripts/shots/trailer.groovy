// Spindrift's own trailer: seven shots in 30 seconds, from an open sea to a moonrise.
film {
    size 3840, 2160
    fps 30
    seed 3
    grade { contrast 1.04; vignette 0.25 }
}

def cove = [recipe: 'crescent', biome: 'tropical', seed: 3, radius: 350]

shot('open-sea') {
    duration 4.s
    fadeIn 1.s
    time '17:18'
    weather { wind 13, from: 280; waves gain: 1.25; swell 1.5, period: 11.s, from: 240; clouds 0.38 }
    camera {
        lens 26.mm
        ease 'linear'
        key 0.s, at: [0, 5, 0], yaw: 243, pitch: 0
        key 4.s, at: [-26, 9, 11], yaw: 248
    }
    golden 'swell', at: 2.s
}

shot('landfall') {
    duration 5.s
    time '15:50'
    weather { wind 7, from: 275; swell 0.6, from: 180; clouds 0.3 }
    island cove, 'cove'
    ship('tern') { start at: [40, 640], heading: 340, speed: 12.knots }
    camera {
        lens 30.mm
        orbit 'tern', radius: 52, height: keys([0.s, 5], [5.s, 13], ease: 'linear'), bearing: keys([0.s, 196], [5.s, 184], ease: 'linear')
        lookAt 'tern', offset: [-6, 11, -6]
    }
    golden 'inbound', at: 2.s
}

shot('forest') {
    duration 4.s
    time '15:50'
    weather { wind 7, from: 275; swell 0.6, from: 180; clouds 0.3 }
    island cove, 'cove'
    gulls 'flock', at: [30, 70], count: 40, height: 62, roosting: 0
    camera {
        lens 24.mm
        dolly through: [[210, 85, 170], [160, 80, 130], [110, 82, 105]], speed: 18
        lookAt(-60, 50, -70)
    }
    golden 'pass', at: 2.s
}

shot('dive') {
    duration 5.s
    allow 'water'
    time '09:30'
    weather { wind 5, from: 120; clouds 0.1 }
    island cove, 'cove'
    fish 'school', at: [-232.5, 15.5], count: 110, radius: 2.5, depth: 1.5, length: 0.45
    camera {
        lens 16.mm
        key 0.s, at: [-219, 4, 29], yaw: 312, pitch: -8
        key 2.s, at: [-225, 0.6, 23], pitch: 0
        key 3.2.s, at: [-229, -1.4, 19.5], pitch: 8
        key 5.s, at: [-231.5, -1.8, 17], pitch: 14
    }
    golden 'under', at: 4.s
}

shot('dawn-fog') {
    duration 3.5.s
    dissolve 0.8.s
    time '06:22'
    weather { wind 3, from: 90; clouds 0.2; fog 0.85 }
    island cove, 'cove'
    camera {
        lens 40.mm
        dolly through: [[-290, 122, 590], [-200, 131, 620]], speed: 18
        lookAt 20, 85, -20
    }
    golden 'peak', at: 2.s
}

shot('storm') {
    duration 4.s
    time '17:10'
    weather { wind 17, from: 340; swell 2.5, period: 9.s, from: 320; storm 0.9, at: [0, -4.km] }
    ship('tern') { start at: [0, -40], heading: 235, speed: 11.knots }
    lightning {
        // The first strike's thunder takes 4 s and misses the shot, so a second strike before the cut supplies it.
        strike at: 1.2.s, target: [-560, -1250]
        strike at: -1.2.s, target: [-420, -900]
    }
    camera {
        lens 26.mm
        follow 'tern', offset: [-28, 5, -23]
        lookAt 'tern', offset: [0, 8, -3]
        shake 1.5
    }
    golden 'bolt', at: 1.2.s
}

shot('dusk') {
    duration 4.5.s
    dissolve 0.8.s
    fadeOut 1.s
    time '18:14'
    moon phase: 0.5, bearing: 100, elevation: 9
    weather { wind 5; swell 0.6; clouds 0.22 }
    ship('tern') { start at: [70, -12], heading: 115, speed: 7.knots }
    camera {
        lens 40.mm
        at { t -> [1.8 * t, 3.5 + 0.33 * t, 0.2 * t] }
        key 0.s, yaw: 93, pitch: 5
    }
    title 'Spindrift', at: 1.s, hold: 3.5.s, size: 0.11, position: [0.5, 0.22]
    golden 'moon', at: 2.5.s
}
