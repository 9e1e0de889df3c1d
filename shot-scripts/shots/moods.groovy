// The open sea at noon, in a gale, in the evening and at sunset.
film { seed 21 }

shot('noon') {
    duration 3.s
    time '11:30'
    weather { wind 8, from: 200; swell 0.8, period: 10.s, from: 160; clouds 0.35 }
    camera {
        lens 26.mm
        key 0.s, at: [0, 7, 0], yaw: 115, pitch: 6
        key 3.s, at: [9, 8, 4], yaw: 119
    }
    region 'sea', x: [0.2, 1], y: [0.75, 1]
    expect 'sea', detail: [7.5, 11.5], foam: [0.02, 0.065], shimmer: [0, 3], when: '640x360-standard'
}

shot('gale') {
    duration 3.s
    time '14:10'
    weather { wind 20, from: 265; waves gain: 1.3; swell 3, period: 12.s, from: 220; clouds 0.95 }
    camera {
        lens 30.mm
        key 0.s, at: [0, 9, 0], yaw: 215, pitch: -4
        key 3.s, at: [-5, 10, 8], yaw: 218
    }
    region 'sea', y: [0.5, 1]
    expect 'sea', foam: [0.018, 0.05], foamSolid: [0.15, 0.45], foamLace: [0.35, 0.55], when: '640x360-standard'
}

shot('evening') {
    duration 3.s
    time '17:18'
    weather { wind 13, from: 280; waves gain: 1.25; swell 1.5, period: 11.s, from: 240; clouds 0.38 }
    camera {
        lens 26.mm
        key 0.s, at: [0, 6, 0], yaw: 243, pitch: 0
        key 3.s, at: [-9, 6, 4], yaw: 246
    }
}

shot('sunset') {
    duration 3.s
    time '17:50'
    weather { wind 3.5, from: 290, fetch: 30.km; waves gain: 0.75; swell 0.7, period: 8.s, from: 240; clouds 0.22 }
    camera {
        lens 35.mm
        key 0.s, at: [0, 3.5, 0], yaw: 260, pitch: 0
        key 3.s, at: [-6, 3, 1]
    }
}
