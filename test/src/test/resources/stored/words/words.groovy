// The saved films here were made from this script. It uses the records that the other two sample scripts leave out.
film { size 32, 18; burnIn true }

scene('cove') {
    weather { wind 5; swell 1, period: 9.s, from: 200; rain 0.1; fog 0.2 }
    sun bearing: 250, elevation: 8
    moon phase: 0.5, bearing: 100, elevation: 12
    ship('skiff', hull: 'rowboat') { start at: [9, -20]; waypoints through: [[0, -200]], throttle: 0.8 }
    ship('ghost') { model '../assets/sail.gltf', scale: 2; replay 'poses.csv' }
    prop('buoy') { model '../assets/sail.gltf'; floats at: [0, -20], heading: 90 }
    prop('post') { model '../assets/sail.gltf'; stands at: [40, -300], roll: 5 }
    gulls 'flock', count: 1, roosting: 0.25
}

shot('orbit', scene: 'cove') {
    duration 2.frames
    camera { orbit around: [0, 5, -100], radius: 60 }
    grade { whiteBalance 7000, tint: -5; grain 0.2, size: 2 }
    title 'Cove', at: 1.frames, hold: 1.frames
    allow 'water', from: 0.s, to: 1.s
    region 'sea', y: [0.6, 1]
    golden 'late', at: 1.frames, mask: 'sea'
    expect 'sea', foam: [0, 0.5], when: '640x360-standard'
}

shot('imported', scene: 'cove') {
    duration 2.frames
    camera { gltf 'move.gltf' }
}
