// One island, from the air, the sea, the beach, its stream and under water, and then over dawn fog.
film { seed 3 }

def cove = [recipe: 'crescent', biome: 'tropical', seed: 3, radius: 350]

scene('morning') {
    time '11:20'
    weather { wind 5, from: 150; swell 0.8, from: 180; clouds 0.22 }
    island cove, 'cove'
}

shot('aerial') {
    duration 4.s
    time '08:40'
    weather { wind 5, from: 150; swell 0.8, from: 180; clouds 0.22 }
    island cove, 'cove'
    island 'far', recipe: 'spire', biome: 'tropical', seed: 6, at: [-3.km, -6.km], radius: 500
    island 'further', recipe: 'isthmus', biome: 'tropical', seed: 4, at: [3.km, -8.km], radius: 800
    camera {
        lens 30.mm
        key 0.s, at: [40, 190, 700], lookAt: [-30, 45, 0]
        key 4.s, at: [0, 180, 670], lookAt: [-30, 45, 0]
    }
    region 'reef', x: [0.3, 0.62], y: [0.86, 1]
    expect 'reef', seabed: [2, 4], shimmer: [0, 0.5], when: '640x360-standard'
}

shot('approach', scene: 'morning') {
    duration 4.s
    camera {
        lens 22.mm
        key 0.s, at: [-100, 6, 62], yaw: 302, pitch: 10
        key 4.s, at: [-120, 5, 48]
    }
}

shot('beach', scene: 'morning') {
    duration 4.s
    camera {
        lens 20.mm
        key 0.s, at: [25, 2.5, 63.5], yaw: 304, pitch: 6
        key 4.s, at: [22, 2.4, 62], yaw: 300
    }
    region 'shallows', x: [0, 0.35], y: [0.65, 0.8]
    expect 'shallows', seabed: [2.5, 5], clipped: [0, 0.001], when: '640x360-standard'
}

shot('stream', scene: 'morning') {
    duration 4.s
    camera {
        lens 28.mm
        key 0.s, at: [15, 5, 52], yaw: 42, pitch: -2
        key 4.s, at: [19, 4.5, 46]
    }
}

shot('dive') {
    duration 4.s
    allow 'water'
    time '09:30'
    weather { wind 5, from: 120; clouds 0.1 }
    island cove, 'cove'
    camera {
        lens 14.mm
        key 0.s, at: [-230, -1.6, 18.5], yaw: 312, pitch: 17
        key 4.s, at: [-231.5, -1.9, 17]
    }
}

shot('peak') {
    duration 4.s
    time '06:22'
    weather { wind 3, from: 90; clouds 0.2; fog 0.85 }
    island cove, 'cove'
    camera {
        lens 40.mm
        key 0.s, at: [-260, 125, 600], lookAt: [20, 85, -20]
        key 4.s, at: [-230, 128, 610], lookAt: [20, 85, -20]
    }
}
